import { act, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { renderPage } from '../testing/render';
import type { NamedFile } from '../ui/named-files';
import example from './example-plan.json?raw';
import { explainFiles, type ExplainRequest } from './explain-files';
import { ExplainPage } from './explain-page';
import { startOver, take } from './explaining';

const parseSources = vi.hoisted(() => vi.fn(async (_files: unknown) => new Map()));

// jsdom has no workers, so the same work is done in place. msw fails the test on any request.
vi.mock('./explain-in-worker', () => ({
  explainInWorker: (request: ExplainRequest) => explainFiles(request, parseSources),
}));

afterEach(() => act(startOver));

const plan = () => new File([example], 'plan.json');
const EMPTY = '{"format_version":"1.2","planned_values":{}}';
const inFolder = (path: string, text: string): NamedFile => [path, new File([text], path.split('/').at(-1)!)];

test('explains a chosen plan, and takes it away when the next file is not one', async () => {
  const { user } = renderPage(<ExplainPage />);
  await user.upload(screen.getByLabelText('Plan file'), plan());
  expect(await screen.findByText('Deferred read')).toBeVisible();

  await user.upload(screen.getByLabelText('Plan file'), new File(['{"version":4,"serial":1}'], 'state.json'));
  expect(await screen.findByRole('alert')).toHaveTextContent(/state file.*terraform show -json/);
  expect(screen.queryByText('Deferred read')).toBeNull();
});

test('keeps the plan when a folder holds an old one, adds files to those it has, and outlasts the page', async () => {
  const { unmount } = renderPage(<ExplainPage />);
  act(() => take([['plan.json', plan()]]));
  act(() => take([inFolder('repo/plan.json', EMPTY), inFolder('repo/main.tf', '')]));
  act(() => take([inFolder('more.tf', '')]));
  await screen.findByText(/with 2 configuration files. This plan replaces 3 objects/);
  unmount();
  renderPage(<ExplainPage />);
  expect(screen.getByText('Deferred read')).toBeVisible();
});

test('explains two plans that arrive together', async () => {
  renderPage(<ExplainPage />);
  act(() => take([inFolder('dev.json', EMPTY), inFolder('prod.json', example)]));
  expect((await screen.findByText('dev.json, prod.json')).parentElement).toHaveTextContent(
    'replaces 3 objects',
  );
});

test('pasted text that is cut short reassures nobody', async () => {
  const { user } = renderPage(<ExplainPage />);
  await user.paste('Plan: 1 to add, 0 to change, 1 to destroy.');
  expect((await screen.findByText('Pasted text')).parentElement).toHaveTextContent('cut short');
  expect(screen.queryByText(/No changes|Nothing is lost/)).toBeNull();
});
