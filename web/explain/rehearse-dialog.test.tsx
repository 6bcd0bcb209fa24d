import { act, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import type { NewRehearsalRequest, RehearsalReport } from '../../server/contract';
import { renderPage } from '../testing/render';
import { refusal, stub } from '../testing/server';
import type { NamedFile } from '../ui/named-files';
import { status } from '../workbench/testing/mock-workspace';
import { explainFiles, type ExplainRequest } from './explain-files';
import { ExplainPage } from './explain-page';
import { startOver, take } from './explaining';
import { rehearsalRequest, type RehearsalChoice } from './rehearsal-request';

// jsdom has no workers, so the same work is done in place.
vi.mock('./explain-in-worker', () => ({
  explainInWorker: (request: ExplainRequest) => explainFiles(request, async () => new Map()),
  rehearsalRequestInWorker: (choice: RehearsalChoice) => rehearsalRequest(choice),
}));

afterEach(() => act(startOver));

const secret = 'Tr0ub4dor-3';
const named = (path: string, text: string): NamedFile => [path, new File([text], path.split('/').at(-1)!)];
const change = { actions: ['create'], after: { password: secret }, after_sensitive: { password: true } };
const plan = JSON.stringify({
  resource_changes: [{ mode: 'managed', type: 'aws_db_instance', name: 'main', change }],
});
const folder = [
  named('shop/main.tf', ''),
  named('shop/prod.tfvars', `pass = "${secret}"`),
  named('shop/boot.sh', 'echo'),
  named('shop/terraform.tfstate', secret),
];
const report: RehearsalReport = {
  source: 'plan',
  same: true,
  root: '',
  flags: [],
  summary: 'Plan: 1 to add, 0 to change, 0 to destroy.',
  differences: [],
  adjustments: [],
  notices: [],
};

async function open(files: NamedFile[], reply: unknown = { playground: 'new', report }, mode = 'solo') {
  stub('get', '/status', { ...status, mode });
  const sent = stub('post', '/rehearsals', reply) as NewRehearsalRequest[];
  const page = renderPage(<ExplainPage />);
  act(() => take(files));
  await page.user.click(await screen.findByRole('button', { name: 'Rehearse this' }));
  const send = () => page.user.click(screen.getByRole('button', { name: 'Send and rehearse' }));
  return { ...page, sent, send };
}

const textOf = ({ original, files }: NewRehearsalRequest) =>
  [original, ...files.map(({ base64 }) => base64)].map(atob).join();

test('warns first, sends no secret, shows the verdict and opens the playground', async () => {
  const { user, sent, send, router } = await open([named('plan.json', plan), ...folder]);
  expect(screen.getByText('Plans and states hold secrets.')).toBeVisible();
  expect(sent).toEqual([]);
  await send();
  expect(await screen.findByText(/the same as the original/)).toBeVisible();
  expect(sent[0].files.map(({ path }) => path)).toEqual(['shop/main.tf', 'shop/prod.tfvars', 'shop/boot.sh']);
  expect(textOf(sent[0])).toContain('aws_db_instance');
  expect(textOf(sent[0])).not.toContain(secret);
  await user.click(screen.getByRole('button', { name: 'Open the playground' }));
  await waitFor(() => expect(router.state.location.pathname).toBe('/playground/new'));
});

test('keeps the secrets when asked, says who can read them, and lists each difference', async () => {
  const differences = [
    {
      address: 'aws_db_instance.main',
      original: 'create',
      rehearsal: 'no change',
      reason: 'It <b>differs</b>.',
    },
  ];
  const reply = { playground: 'new', report: { ...report, same: false, differences } };
  const { user, sent, send } = await open([named('plan.json', plan), ...folder], reply, 'workshop');
  await user.click(screen.getByRole('switch', { name: 'Keep the real sensitive values' }));
  expect(await screen.findByText(/instructor can read them.*in clear text/)).toBeVisible();
  await send();
  expect(await screen.findByText(/differs from the original in 1 place/)).toBeVisible();
  expect(screen.getByText('It <b>differs</b>.')).toBeVisible();
  expect(textOf(sent[0])).toContain(secret);
});

test('takes a state file, asks for its code, and shows a refusal', async () => {
  const { send } = await open(
    [named('prod.tfstate', '{"version":4,"serial":1}')],
    refusal(409, 'You have 50 playgrounds already.'),
  );
  expect(screen.getByRole('button', { name: 'Send and rehearse' })).toBeDisabled();
  act(() => take(folder));
  await send();
  expect(await screen.findByRole('alert')).toHaveTextContent('50 playgrounds');
});
