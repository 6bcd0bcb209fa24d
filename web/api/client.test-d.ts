// The type check is this test: it fails if a line below a @ts-expect-error compiles.
import type { LabPage, Verdict } from '../../server/contract';
import { api, apiBelow } from './client';

export const right: Promise<LabPage> = api('GET /labs/:lab', { lab: 'a' });
// @ts-expect-error The reply is a LabPage.
export const wrong: Promise<Verdict> = api('GET /labs/:lab', { lab: 'a' });
// @ts-expect-error There is no such path.
void api('GET /lab');
// @ts-expect-error There is no such method.
void api('PUT /labs');
// @ts-expect-error The lab is missing.
void api('GET /labs/:lab');
// @ts-expect-error The body is missing.
void api('POST /practice/rounds');
// @ts-expect-error A topic is text.
void api('POST /practice/rounds', { body: { topic: 1 } });
// @ts-expect-error The query is missing.
void api('GET /workspaces/:id/file', { id: 'a' });
// @ts-expect-error This id is a workspace's.
void apiBelow('/workspaces/:id', { id: 'a' })('GET /workshops/:id');
