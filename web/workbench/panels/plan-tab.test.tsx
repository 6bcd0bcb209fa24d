import { act, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { exampleView } from '../../plan/testing/example-view';
import { renderPage } from '../../testing/render';
import { stub } from '../../testing/server';
import { fakeSocket } from '../../testing/socket';
import { WorkspaceProvider } from '../session/workspace-context';
import { mockWorkspace } from '../testing/mock-workspace';
import { Workbench } from '../workbench';

const losing = exampleView();
const counts = Object.fromEntries(Object.keys(losing.counts).map((action) => [action, 0]));
const unchanged = { ...losing, counts, losses: [], changes: [], outputs: [], drift: [], warnings: [] };
const reassurance = /No changes|Nothing is lost|matches the configuration/;

function planOf(explained, stale = false) {
  return { explained, stale, command: 'terraform apply', text: '', fixesWithheld: false };
}

function failure(more = {}) {
  const text = 'Refreshing state...\nError: it is in use';
  return { command: 'terraform apply', text, done: [], stale: false, ...more };
}

/** Resolves to the Plan tab, once the live plan (by default, no changes) has come. */
async function openPlanTab(
  last,
  live = { status: 'planned', plan: planOf(unchanged), markers: [] },
  view = {},
) {
  const workspace = mockWorkspace({ 'main.tf': 'a' }, { task: { lab: 'l', task: 't' }, ...view });
  stub('get', '/workspaces/w/plan', { plan: null, pending: false, ...last });
  const livePlans = stub('post', '/workspaces/w/live-plan', live);
  const { user } = renderPage(
    <WorkspaceProvider workspace={workspace.view()}>
      <Workbench />
    </WorkspaceProvider>,
  );
  await user.click(screen.getByRole('tab', { name: /^Plan/ }));
  await waitFor(() => expect(screen.getByTestId('live-plan')).toHaveAttribute('aria-busy', 'false'));
  return { user, livePlans, panel: screen.getByRole('tabpanel', { name: /^Plan/ }) };
}

describe('the Plan tab', () => {
  it('reassures nobody on the strength of a guess', async () => {
    const basis = { tier: 'unconfirmed', provider: 'aws', version: '5.100.0' };
    const plan = { ...planOf(unchanged), bases: [{ ...basis, types: ['aws_x'], guessed: ['aws_x.size'] }] };
    const { panel } = await openPlanTab({ plan }, { status: 'planned', plan, markers: [] });
    expect(await screen.findByText(/Part of this plan is a guess/)).toHaveTextContent('aws_x.size');
    expect(panel).toHaveTextContent('as aws 5.100.0 unconfirmed');
    expect(panel).not.toHaveTextContent(reassurance);
  });

  it('shows the plan that yes applies, though the code has been changed back', async () => {
    const { panel } = await openPlanTab({ plan: planOf(losing, true), awaitsApproval: true });
    expect(await screen.findByRole('list', { name: 'Losses by root cause' })).toBeVisible();
    expect(panel).toHaveTextContent('yes still applies this plan');
    expect(screen.getByTestId('live-plan')).toHaveTextContent(/“yes” applies.*to replace/);
    expect(document.body).not.toHaveTextContent(reassurance);
  });

  it('says what a failed apply destroyed, beside the live plan too', async () => {
    const done = [{ change: 'destroyed', type: 'aws_instance', name: 'web' }];
    const { panel, user } = await openPlanTab({ plan: planOf(losing, true), failure: failure({ done }) });
    await user.click(await screen.findByRole('button', { name: 'Show the live plan' }));
    expect(panel).toHaveTextContent('did not finish. Before it stopped, it destroyed aws_instance web.');
    expect(panel).not.toHaveTextContent(reassurance);
  });

  it('shows what trying each fix gave, applies one, and offers to undo it', async () => {
    const { user, panel } = await openPlanTab({ plan: planOf(unchanged) });
    const fixable = exampleView();
    const { id, title, cost } = Object.assign(fixable.losses[0].fixes[2], { edits: [] });
    const lost = losing.losses.map(({ address }) => address).sort();
    const files = [{ path: 'main.tf', before: 'old line\n', after: 'new line\n', opaque: false }];
    const tried = {
      id,
      title,
      cost,
      outcome: 'helps',
      saves: lost,
      result: 'It saves all.',
      files,
      applies: true,
    };
    stub('post', '/workspaces/w/fix-trials', { lost, fixes: [tried] });
    const applied = stub('post', '/workspaces/w/fixes/:fix', {});
    stub('post', '/workspaces/w/live-plan', { status: 'planned', plan: planOf(fixable), markers: [] });
    stub('get', '/workspaces/w/plan', { plan: planOf(fixable), pending: false });
    act(() => fakeSocket.push('changed', { workspace: 'w', revision: 2, paths: [] }));
    const button = await screen.findByRole('button', { name: 'Apply this fix' });
    expect(panel.querySelector('.fix')).toHaveTextContent(/Tried.*It saves all.*new line/);
    expect(within(panel).getAllByText('Untried')).toHaveLength(2);

    stub('get', '/workspaces/w/history', [{ id: 7, kind: 'fix', label: title, changed: true }]);
    stub('get', '/workspaces/w/history/7', { files });
    const rewinds = stub('post', '/workspaces/w/rewind', {});
    await user.click(button);
    await user.click(await screen.findByRole('button', { name: 'Undo' }));
    expect(applied).toHaveLength(1);
    await waitFor(() => expect(rewinds).toEqual([{ entry: 7, to: 'before' }]));
  });

  it('shows the error of a command that made no plan', async () => {
    const { panel } = await openPlanTab({ failure: failure() });
    expect(await screen.findByText(/Error: it is in use/)).toBeVisible();
    expect(panel).not.toHaveTextContent(/Refreshing|No plan yet|No changes/);
  });

  it('moves on to the live plan once the code has changed after a failure', async () => {
    const { panel } = await openPlanTab({ failure: failure({ stale: true }) });
    await screen.findByRole('button', { name: 'Show the last command’s plan' });
    expect(panel).toHaveTextContent('No changes');
    expect(panel).not.toHaveTextContent('did not finish');
  });

  it('shows why the live plan failed, and reassures nobody with the plan before it', async () => {
    const markers = [{ severity: 'error', summary: 'Unclosed block', detail: '', range: null }];
    const { panel, user } = await openPlanTab(
      { plan: planOf(unchanged, true) },
      { status: 'failed', markers },
    );
    expect(panel).toHaveTextContent('Error: Unclosed block');
    await user.click(await screen.findByRole('button', { name: 'Show the last command’s plan' }));
    expect(panel).toHaveTextContent('Out of date');
    expect(panel).not.toHaveTextContent(reassurance);
  });

  it('asks for no live plan in a task that switches it off, and says why', async () => {
    const { panel, livePlans } = await openPlanTab({}, undefined, { livePlanOff: 'Read it yourself.' });
    expect(screen.getByRole('switch', { name: 'Live plan' })).toBeDisabled();
    expect(panel).toHaveTextContent('Read it yourself.');
    expect(livePlans).toEqual([]);
  });
});
