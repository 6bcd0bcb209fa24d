import { screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { withoutFixes } from '../../server/plan';
import { renderPage } from '../testing/render';
import { PlanPanel } from './plan-panel';
import { exampleView, NAMESPACE, TOPIC } from './testing/example-view';

test('counts replacements apart, and groups the losses under their one cause', async () => {
  const view = exampleView();
  view.losses.find(({ address }) => address === TOPIC)!.contents = [{ count: 1204, what: 'queued messages' }];
  const onReveal = vi.fn();
  const { user } = renderPage(<PlanPanel view={view} onReveal={onReveal} />);

  expect(screen.getByText('3 to replace')).toBeVisible();
  expect(screen.queryByText('3 to create')).toBeNull();
  expect(screen.getByText('Plan: 3 to add, 3 to change, 3 to destroy.')).toBeVisible();
  const causes = screen.getByRole('list', { name: 'Losses by root cause' });
  expect(causes.children).toHaveLength(1);
  expect(causes).toHaveTextContent(/Deferred read.*replaces 3 objects/);
  expect(causes).toHaveTextContent('loses 1,204 queued messages');
  expect(within(causes).getByRole('list', { name: /^Why / }).lastChild).toHaveTextContent(NAMESPACE);
  expect(within(causes).getAllByText('forces replacement')[0].parentElement).toHaveTextContent(
    '(known after apply)',
  );

  await user.click(screen.getByRole('button', { name: 'Go to main.tf:44' }));
  expect(onReveal).toHaveBeenCalledWith(view.losses[0].location);
});

test('shows fixes with their costs, unless they are withheld', async () => {
  const { user, unmount } = renderPage(<PlanPanel view={exampleView()} />);
  await user.click(screen.getByRole('button', { name: '3 possible fixes' }));
  expect(screen.getByText(/a build from nothing/)).toBeVisible();
  unmount();
  renderPage(<PlanPanel view={withoutFixes(exampleView())} />);
  expect(screen.queryByRole('button', { name: /possible fix/ })).toBeNull();
});

test('has the raw text one click away', async () => {
  const { user } = renderPage(
    <PlanPanel view={exampleView()} rawText={'\u001b[1m<b>as printed</b>\u001b[0m'} />,
  );
  await user.click(screen.getByRole('switch', { name: 'Raw text' }));
  expect(screen.getByText('<b>as printed</b>')).toBeVisible();
  expect(screen.queryByText('Deferred read')).toBeNull();
});

test('pages and filters a long list', async () => {
  const view = exampleView();
  const changes = Array.from({ length: 200 }, (_, i) => ({
    address: `a.b[${i}]`,
    type: 'a',
    action: 'create' as const,
    diffs: [],
  }));
  const { user } = renderPage(<PlanPanel view={{ ...view, losses: [], changes }} />);
  expect(screen.getByText('Nothing is lost')).toBeVisible();
  expect(screen.queryByText('a.b[129]')).toBeNull();
  await user.click(screen.getByText('Show 100 more of 170'));
  expect(screen.getByText('a.b[129]')).toBeVisible();
  await user.type(screen.getByLabelText('Filter by address'), '199');
  expect(screen.getAllByText(/^a\.b/)).toHaveLength(1);
});

test("a cause's count stays whole under a filter, which says how many it shows", async () => {
  const view = exampleView();
  const others = Array.from({ length: 20 }, (_, i) => ({
    ...view.changes[0],
    address: `a.b[${i}]`,
    action: 'create' as const,
  }));
  const { user } = renderPage(<PlanPanel view={{ ...view, changes: [...view.changes, ...others] }} />);
  await user.type(screen.getByLabelText('Filter by address'), TOPIC.replaceAll('[', '[['));
  const causes = screen.getByRole('list', { name: 'Losses by root cause' });
  expect(causes).toHaveTextContent('replaces 3 objects (1 shown)');
  expect(screen.getByText('3 to replace')).toBeVisible();
});
