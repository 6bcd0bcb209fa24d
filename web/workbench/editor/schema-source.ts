import type { SchemaBlock, SchemaIndex } from '../../../server/contract';
import { api } from '../../api/client';

/** An edit to a version constraint changes the schemas, so they are not kept for long. */
const keptMilliseconds = 10_000;

const indexes = new Map<string, Promise<SchemaIndex | undefined>>();
const blocks = new Map<string, Promise<SchemaBlock | undefined>>();
/** Monaco has one set of language features for the page, and a page has one workspace. */
let id: string | undefined;

export function takeSchemasFrom(workspace: string): void {
  id = workspace;
  indexes.clear();
  blocks.clear();
}

/** A failure is not remembered, and means only that there is no help to give. */
function fetchOnce<Reply>(
  fetched: Map<string, Promise<Reply | undefined>>,
  name: string,
  fetch: () => Promise<Reply>,
): Promise<Reply | undefined> {
  const known = fetched.get(name);
  if (known) return known;
  const reply = fetch().catch(() => void fetched.delete(name));
  fetched.set(name, reply);
  setTimeout(() => fetched.delete(name), keptMilliseconds);
  return reply;
}

export async function typesOf(kind: string | undefined): Promise<string[]> {
  if (kind !== 'resource' && kind !== 'data' && kind !== 'provider') return [];
  const index = await fetchOnce(indexes, 'all', () =>
    id ? api('GET /workspaces/:id/schemas', { id }) : api('GET /schemas'),
  );
  return index?.[kind] ?? [];
}

export async function schemaOf(kind = '', type = ''): Promise<SchemaBlock | undefined> {
  if (!(await typesOf(kind)).includes(type)) return undefined;
  return fetchOnce(blocks, `${kind}.${type}`, () =>
    id
      ? api('GET /workspaces/:id/schemas/:kind/:type', { id, kind, type })
      : api('GET /schemas/:kind/:type', { kind, type }),
  );
}
