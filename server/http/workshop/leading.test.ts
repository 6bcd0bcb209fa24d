import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { CatalogueView, HistoryEntry, ProjectorView, Report, TaskState, Verdict } from '../../contract';
import {
  asWorkshop,
  attempt,
  eventually,
  openClassroom,
  relabel,
  renumber,
  roomOf,
} from '../testing/classroom';
import { sharedTestServer, startTestServer } from '../testing/test-server';

const server = sharedTestServer(asWorkshop);

describe('the board', () => {
  it('groups people by mistake, and projects an attempt without its name', async () => {
    const { instructor, path, join, board, cell } = await openClassroom(server);
    const [ada, bo, cy] = [await join('Ada Lovelace'), await join('Bo'), await join('Cy')];
    const [{ tab, path: task }] = await Promise.all([
      attempt(ada, '"10.0.0.0/16"', '"10.0.0.0/17" # ada was here'),
      attempt(bo, '10.0.0.0/16', '10.0.0.0/18'),
      attempt(cy, 'resource', 'resourse'),
    ]);
    expect((await board()).mistakes.map(({ sentence, people }) => [sentence, people.length])).toEqual([
      ['2 people would replace `aws_vpc.main`, because `cidr_block` changed.', 2],
      ['1 person has code that Terraform cannot read.', 1],
    ]);

    await instructor.post(`${ada.path}/project`, { task: renumber });
    await tab.create('later.tf', '# typed afterwards');
    const projected = await instructor.get<ProjectorView>(`${path}/projector`);
    expect(projected.attempt?.files).toMatchObject([{ after: expect.stringContaining('/17" # … was here') }]);
    expect(JSON.stringify(projected)).not.toMatch(new RegExp(`\\bada\\b|lovelace|${ada.id}`, 'i'));
    expect([(await roomOf(ada)).onProjector, (await roomOf(bo)).onProjector]).toEqual([true, false]);

    expect(await cell('Ada Lovelace')).toMatchObject({ status: 'working', attempts: 1 });
    for (let hint = 0; hint < 3; hint++) await ada.post(`${task}/hints`);
    expect(await cell('Ada Lovelace')).toMatchObject({
      status: 'stuck',
      stuckBecause: 'Out of hints',
      hints: 3,
    });
    for (let check = 0; check < 2; check++) await cy.post(`${task}/check`);
    expect(await cell('Cy')).toMatchObject({ status: 'stuck', stuckBecause: '3 checks without a pass' });

    await instructor.post(`${ada.path}/reset`, { task: renumber });
    expect((await tab.read('main.tf')).content).toContain('10.0.0.0/16');
    expect((await board()).mistakes.flatMap(({ people }) => people)).not.toContainEqual({
      id: ada.id,
      name: 'Ada Lovelace',
    });
  });

  it('shows presence, and time on a task with long pauses left out', async () => {
    const { join, board, cell } = await openClassroom(server);
    const ada = await join('Ada');
    const presence = async () => (await board()).rows[0]!.presence;
    expect([await presence(), await cell('Ada')]).toEqual(['offline', undefined]);
    const { tab } = await ada.openTask('sample', 'renumber');
    expect(await presence()).toBe('active');

    await tab.create('notes.txt', '');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await presence()).toBe('idle');
    const playground = await ada.post<{ id: string }>('/playgrounds', { from: 'blank' });
    await ada.call('PUT', `/workspaces/${playground.id}/file`, { path: 'a', content: '', baseVersion: null });
    expect(await presence()).toBe('active');
    tab.socket.close();
    await eventually(async () => expect(await presence()).toBe('offline'));
    expect(Math.floor((await cell('Ada'))!.seconds / 300)).toBe(1);
  });

  it('keeps a help queue in order', async () => {
    const { instructor, join, board, cell } = await openClassroom(server);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    await ada.openTask('sample', 'renumber');
    await ada.call('PUT', '/session/help', {});
    await bo.call('PUT', '/session/help', { message: 'Me too' });
    await ada.call('PUT', '/session/help', { message: '<b>Why?</b>' });
    expect((await board()).help).toMatchObject([{ message: '<b>Why?</b>', task: renumber }, { name: 'Bo' }]);
    expect(await cell('Ada')).toMatchObject({ status: 'stuck', stuckBecause: 'Asked for help' });
    await instructor.call('DELETE', `${ada.path}/help`);
    expect([(await roomOf(ada)).placeInQueue, (await roomOf(bo)).placeInQueue]).toEqual([null, 1]);
  });
});

describe('leading', () => {
  it('paces the room, keeps the work of those who are moved on, and starts a latecomer with them', async () => {
    const { instructor, path, join, change, board } = await openClassroom(server);
    await change({ limit: renumber, released: [renumber] });
    const ada = await join('Ada');
    const { tab } = await ada.openTask('sample', 'renumber');
    await tab.create('half-done.tf', '# mine');
    expect((await ada.send('POST', '/labs/sample/tasks/relabel/open')).message).toMatch(/not opened/);

    await instructor.post(`${path}/summons`, { task: relabel });
    await eventually(() => expect(tab.seen('room-changed')).toHaveLength(1));
    expect([(await roomOf(ada)).summons?.key, (await board()).limit]).toEqual([relabel, relabel]);
    await ada.openTask('sample', 'relabel');
    expect((await tab.read('half-done.tf')).content).toBe('# mine');
    expect((await join('Late')).room.current?.key).toBe(relabel);
  });

  it('runs a poll from votes, to the spread, to the real plan', async () => {
    const { instructor, path, join, board } = await openClassroom(server);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    await instructor.post(`${path}/poll`, { task: renumber, cell: 'new-range' });
    const { id: poll } = (await roomOf(ada)).poll!;
    const vote = async (who: typeof ada, choices: number[]) =>
      (await who.send('PUT', '/session/vote', { poll, choices })).status;
    expect([await vote(ada, [2]), await vote(ada, [0, 1])]).toEqual([400, 400]);
    for (const [who, choice] of [
      [ada, 0],
      [ada, 1],
      [bo, 1],
    ] as const)
      await vote(who, [choice]);
    expect([(await roomOf(ada)).poll?.spread, (await board()).poll?.spread]).toEqual([null, [0, 2]]);

    await instructor.post(`${path}/poll/spread`);
    expect(await vote(bo, [0])).toBe(409);
    expect((await roomOf(bo)).poll).toMatchObject({ spread: [0, 2], key: null });
    await instructor.post(`${path}/poll/reveal`);
    expect((await roomOf(bo)).poll?.key?.plan?.output).toContain('forces replacement');
    const { answers } = await ada.post<TaskState>('/labs/sample/tasks/renumber/open');
    expect(answers['new-range']).toMatchObject({ choices: [1], correct: true });

    await instructor.post(`${path}/poll`, { task: renumber, cell: 'cause' });
    expect([(await board()).poll?.voters, await vote(ada, [0])]).toEqual([0, 409]);
  });

  it("fires an event into everyone's cloud once, a latecomer's too, and no other workshop's", async () => {
    const { instructor, path, join } = await openClassroom(server);
    const ada = await join('Ada');
    const outsider = await (await openClassroom(server)).join('Bo');
    const fire = () => instructor.post(`${path}/events`, { task: renumber, cell: 'colleague' });
    expect([await fire(), await fire()]).toMatchObject([{ reached: 1, missed: [] }, { reached: 1 }]);
    const fired = async (who: typeof ada) =>
      (await who.post<TaskState>('/labs/sample/tasks/renumber/open')).firedEvents;
    expect([await fired(ada), await fired(outsider)]).toEqual([['colleague'], []]);
    const { tab } = await ada.openTask('sample', 'renumber');
    expect(JSON.stringify(await ada.get(`${tab.path}/cloud`))).toContain('Owner');
    const late = await join('Late');
    await eventually(async () => expect(await fired(late)).toEqual(['colleague']));
  });
});

describe('afterwards', () => {
  it('reports as JSON, and as CSV in which a name stays text', async () => {
    const { instructor, path, join } = await openClassroom(server);
    const [sum, li] = [await join('=1+1'), await join('李, "Li"')];
    expect((await instructor.send('POST', `${sum.path}/pass`, { task: renumber, note: ' ' })).status).toBe(
      400,
    );
    await instructor.post(`${sum.path}/pass`, { task: renumber, note: '@grader was down' });
    const { path: task } = await attempt(li, '10.0.1.0/24', '10.0.2.0/24');
    await li.post(`${task}/questions/cause`, { choices: [0] });

    const report = await instructor.get<Report>(`${path}/report`);
    expect(report.tasks).toMatchObject([{ passed: 2, unaided: 1, attempts: 1 }, { started: 0 }]);
    expect(report.objectives).toMatchObject([{ id: '3d', tasks: 4, passed: 2, answered: 1, correct: 0 }]);
    const csv = async (table: string) =>
      (await instructor.send('GET', `${path}/report/${table}.csv`)).bytes.toString();
    expect(await csv('results')).toContain(
      "\r\n'=1+1,A sample lab,Renumber the subnet,passed,0,0,0,no,'@grader was down\r\n",
    );
    expect(await csv('learners')).toMatch(/^\ufeffLearner,.*\r\n"李, ""Li""",/s);
    expect(await csv('objectives')).toContain("3d,terraform plan,'=1+1,1,2,0,0");
  });

  it("carries progress and files to a learner's own Planlab, where they can finish the task", async () => {
    const { join } = await openClassroom(server);
    const ada = await join('Ada');
    const { path: task, tab } = await ada.openTask('sample', 'renumber');
    await tab.edit('main.tf', '10.0.1.0/24', '10.0.2.0/24');
    await ada.post(`${task}/events/colleague`);
    await ada.post(`${task}/hints`);
    await ada.post(`${task}/questions/cause`, { choices: [1] });
    await ada.post('/playgrounds', { from: 'blank' });
    const { bytes } = await ada.send('GET', '/progress/export');
    const upload = { base64: bytes.toString('base64') };
    expect((await ada.send('POST', '/progress/import', upload)).status).toBe(403);

    const home = (await startTestServer()).client();
    const own = await home.openTask('sample', 'renumber');
    await own.tab.create('earlier.txt', 'from before');
    const damaged = { ...unzipSync(bytes), 'labs/sample/renumber/../../x': new Uint8Array(1) };
    for (const bad of [Buffer.from('no zip'), zipSync({}), zipSync(damaged)]) {
      const base64 = Buffer.from(bad).toString('base64');
      expect((await home.send('POST', '/progress/import', { base64 })).status).toBe(400);
    }
    for (let time = 0; time < 2; time++) {
      expect(await home.post('/progress/import', upload)).toEqual({ tasks: 1, passed: 0, playgrounds: 1 });
    }
    expect(await home.get('/playgrounds')).toMatchObject({ playgrounds: [{}] });
    expect(await home.post<TaskState>(`${task}/open`)).toMatchObject({
      workspace: { notices: [] },
      progress: { hintsUsed: 1 },
      answers: { cause: { correct: true } },
      firedEvents: ['colleague'],
    });
    expect((await home.post<Verdict>(`${task}/check`)).outcome).toBe('passed');
    expect((await home.get<CatalogueView>('/labs')).continueAt?.task).toBe('relabel');

    const [imported] = await home.get<HistoryEntry[]>(`${own.tab.path}/history`);
    await home.post(`${own.tab.path}/rewind`, { entry: imported!.id, to: 'before' });
    expect((await own.tab.read('earlier.txt')).content).toBe('from before');
  });
});
