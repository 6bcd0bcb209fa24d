import { describe, expect, it, onTestFinished } from 'vitest';
import { accessByHeader, sharedTestServer } from './testing/test-server';

const server = sharedTestServer({ createAccess: accessByHeader });
const [oldRange, newRange] = ['10.0.1.0/24', '10.0.2.0/24'];

async function begin() {
  const client = server.learner();
  const { path, tab } = await client.openTask('sample', 'renumber');
  return {
    client,
    path,
    tab,
    state: () => client.post(`${path}/open`),
    last: () => client.get(`${tab.path}/plan`),
    history: () => client.get(`${tab.path}/history`),
    rewind: ({ id }, to = 'after') => client.post(`${tab.path}/rewind`, { entry: id, to }),
  };
}

describe('the last plan', () => {
  it('is the one that yes applies, and History holds its code', async () => {
    const { client, tab, last, history } = await begin();
    await tab.edit('main.tf', oldRange, newRange);
    await tab.run('terraform apply');
    await tab.edit('main.tf', newRange, oldRange);
    expect(await last()).toMatchObject({
      awaitsApproval: true,
      plan: { stale: true, explained: { losses: [{ address: 'aws_subnet.app' }] } },
    });

    await tab.run('yes');
    expect(Object.keys(await last())).toEqual(['plan', 'pending']);
    const entries = await history();
    expect(entries.map(({ kind }) => kind)).toEqual(['command', 'edit', 'edit', 'start']);
    expect((await client.get(`${tab.path}/history/${entries[2].id}`)).files[0].after).toContain(newRange);
  });

  it('says what a failed apply destroyed, and takes a no for no failure', async () => {
    const { tab, last } = await begin();
    await tab.edit('main.tf', oldRange, '192.168.0.0/24');
    await tab.run('terraform apply');
    await tab.run('no');
    expect((await last()).failure).toBeUndefined();

    await tab.run('terraform apply');
    expect((await tab.run('yes')).exitCode).toBe(1);
    expect((await last()).failure).toEqual({
      command: 'terraform apply',
      text: expect.stringContaining('Error: '),
      done: [{ change: 'destroyed', type: 'aws_subnet', name: 'app' }],
      stale: false,
    });
    await tab.edit('main.tf', '192.168.0.0/24', newRange);
    expect((await last()).failure.stale).toBe(true);
  });

  it('gives way to a plan that failed', async () => {
    const { tab, last } = await begin();
    await tab.run('terraform apply');
    expect((await last()).plan).not.toBeNull();
    await tab.run('terraform plan -var=unknown=1');
    expect(await last()).toMatchObject({ plan: null, failure: { done: [], stale: false } });
  });
});

describe('a verdict', () => {
  it('is out of date while the work differs from the version that History keeps for it', async () => {
    const { client, path, tab, state, history, rewind } = await begin();
    await tab.edit('main.tf', oldRange, newRange);
    await client.post(`${path}/check`);
    await tab.edit('main.tf', newRange, '10.0.3.0/24');
    expect(await state()).toMatchObject({ verdict: { outcome: 'passed' }, verdictOutdated: true });

    await rewind((await history()).find(({ verdict }) => verdict === 'passed'));
    await tab.run('terraform plan -out=tfplan');
    await tab.create('notes.md', 'It passed.');
    expect((await state()).verdictOutdated).toBe(false);
    await tab.run('terraform destroy -auto-approve');
    expect((await state()).verdictOutdated).toBe(true);
  });
});

describe('a rewind', () => {
  it('takes back the run cells after it, as a reset does, and Undo brings them back', async () => {
    const { client, path, tab, state, history, rewind } = await begin();
    const undone = async () => (await state()).runs.plan.undone ?? false;
    await tab.edit('main.tf', oldRange, newRange);
    await tab.settled((await client.post(`${path}/runs/plan`)).id);
    await tab.edit('main.tf', newRange, '10.0.3.0/24');
    const [, plan, edit] = await history();

    await rewind(plan);
    expect(await undone()).toBe(false);
    await rewind(edit, 'before');
    expect(await undone()).toBe(true);
    await rewind((await history())[0], 'before');
    expect(await undone()).toBe(false);
    await client.post(`${tab.path}/reset`);
    expect(await undone()).toBe(true);
  });

  it('says whether it changed anything', async () => {
    const { client, tab, history, rewind } = await begin();
    await tab.edit('main.tf', oldRange, newRange);
    const [edit, start] = await history();
    expect([edit.current, start.current]).toEqual([true, false]);
    expect((await rewind(edit)).changed).toBe(false);
    expect((await rewind(start)).changed).toBe(true);
    expect((await client.post(`${tab.path}/reset`)).changed).toBe(false);
  });
});

it('spends one hint on a request that is sent twice', async () => {
  const { client, path } = await begin();
  await client.post(`${path}/hints`, { number: 1 });
  expect((await client.post(`${path}/hints`, { number: 1 })).revealed).toHaveLength(1);
});

it('makes no live plan in a task that switches it off', async () => {
  const task = server.context.learning.curriculum.task('sample', 'renumber');
  task.livePlan = false;
  onTestFinished(() => void (task.livePlan = true));
  const { client, path, tab, state } = await begin();
  await client.post(`${path}/predictions/new-range`, { choices: [0] });
  const reason = (await state()).workspace.livePlanOff;
  expect(reason).toContain('no live plan');
  expect(await client.post(`${tab.path}/live-plan`)).toEqual({ status: 'off', reason });
});
