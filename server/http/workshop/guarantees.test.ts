import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import type {
  AnswerView,
  GuideLab,
  HistoryEntry,
  QuizResults,
  RoundView,
  RunView,
  TaskState,
} from '../../contract';
import { toolchain } from '../../engine/testing/workspaces';
import { bundledLabsFolder } from '../../paths';
import { answer, itemPath, startPracticeServer, startRound } from '../../practice/testing/sample-bank';
import { asWorkshop, eventually, openClassroom, relabel, renumber, roomOf } from '../testing/classroom';
import { sampleLabs, sharedTestServer, startTestServer } from '../testing/test-server';

const server = sharedTestServer(asWorkshop);

describe("another learner's work", () => {
  it('cannot be followed over socket.io', async () => {
    const { join } = await openClassroom(server);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    const { tab } = await ada.openTask('sample', 'renumber');
    const heard: unknown[] = [];
    const sockets = [await bo.connect(), await server.client().connect()];
    const watch = () =>
      Promise.all(
        sockets.map(async (socket) => (await socket.emitWithAck('watch', { workspace: tab.id })).ok),
      );
    for (const socket of sockets) socket.onAny((...event) => heard.push(event));
    expect(await watch()).toEqual([false, false]);
    await tab.run('cat main.tf');
    // A socket's messages arrive in order, so anything sent during the run is here by the second reply.
    await watch();
    expect(heard).toEqual([]);
  });

  it('reaches the instructor live, and its owner is told while they watch', async () => {
    const { instructor, join } = await openClassroom(server);
    const ada = await join('Ada');
    const { tab } = await ada.openTask('sample', 'renumber');
    const watching = await instructor.watch(tab.id);
    await eventually(() => expect(tab.seen('room-changed')).toHaveLength(1));
    expect((await roomOf(ada)).watched).toBe(true);
    await tab.run('ls');
    await watching.printed('main.tf');
    watching.socket.close();
    await eventually(async () => expect((await roomOf(ada)).watched).toBe(false));
  });
});

describe("an instructor's action", () => {
  it('has no socket event, and only the instructor hears of the board', async () => {
    const { instructor, join } = await openClassroom(server);
    const ada = await join('Ada');
    const [own, instructors] = [await ada.connect(), await instructor.connect()];
    const accepted = server.context.io.sockets.sockets.get(own.id!)!.eventNames();
    expect(accepted.sort()).toEqual(['disconnect', 'error', 'unwatch', 'watch']);

    const heard: string[] = [];
    own.onAny((name) => heard.push(name));
    const told = new Promise((resolve) => instructors.once('board-changed', resolve));
    await ada.call('PUT', '/session/help', {});
    await told;
    await own.emitWithAck('watch', { workspace: '' });
    expect(heard).toEqual(['room-changed']);
  });
});

describe('solutions and keys', () => {
  it('are in nothing that a learner is sent before their release', async () => {
    const { instructor, path, join, change } = await openClassroom(server);
    const ada = await join('Ada');
    const { path: task, tab, state } = await ada.openTask('sample', 'renumber');
    await instructor.post(`${path}/poll`, { task: renumber, cell: 'new-range' });
    const { id: poll } = (await roomOf(ada)).poll!;
    const voted = await ada.call('PUT', '/session/vote', { poll, choices: [0] });
    await instructor.post(`${path}/poll/spread`);

    const refused = [
      await ada.send('POST', `${task}/solution`),
      await ada.send('POST', `${task}/predictions/new-range`, { choices: [0] }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 403]);
    const history = await ada.get<HistoryEntry[]>(`${tab.path}/history`);
    const addresses = [
      ...['/session', '/labs', '/labs/sample', '/playgrounds', `${tab.path}/plan`, `${tab.path}/cloud`],
      ...history.map(({ id }) => `${tab.path}/history/${id}`),
    ];
    const pages = await Promise.all(addresses.map((page) => ada.get(page)));
    const zips = await Promise.all(
      ['/progress/export', `${tab.path}/download`].map((zip) => ada.send('GET', zip)),
    );
    const zipped = zips
      .flatMap(({ bytes }) => Object.values(unzipSync(bytes)))
      .map((file) => strFromU8(file));
    const projector = await instructor.get(`${path}/projector`);
    const sent = [JSON.stringify([state, voted, history, pages, tab.events, projector]), ...zipped].join();
    expect(sent).not.toMatch(/SECRET|"correct"/);

    await instructor.post(`${path}/poll/reveal`);
    expect(JSON.stringify(await roomOf(ada))).toContain('SECRET');
    await change({ released: [renumber] });
    expect(JSON.stringify(await ada.post(`${task}/solution`))).toContain('SECRET');
    await change({ released: [] });
    expect((await ada.send('POST', `${task}/solution`)).status).toBe(403);
  });

  it('cannot be read from the start of the next task', async () => {
    const { instructor, join, change } = await openClassroom(server);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    const open = async (who: typeof ada) =>
      (await who.send('POST', '/labs/sample/tasks/relabel/open')).status;
    expect(await open(ada)).toBe(403);
    await instructor.post(`${ada.path}/pass`, { task: renumber, note: 'Seen it work' });
    expect([await open(ada), await open(bo)]).toEqual([200, 403]);
    await change({ limit: relabel });
    expect(await open(bo)).toBe(200);
  });

  it.runIf(toolchain.jail.available)('cannot be read from the disk by a configuration', async () => {
    const ada = await (await openClassroom(server)).join('Ada');
    const { tab } = await ada.openTask('sample', 'renumber');
    const keys = `${sampleLabs}/sample/tasks/renumber/task.yaml`;
    await tab.create('peek.tf', `output "keys" { value = file(${JSON.stringify(keys)}) }`);
    const { output } = await tab.run('terraform plan');
    expect(readFileSync(keys, 'utf8')).toContain('SECRET');
    expect(output).toContain('Invalid function argument');
    expect(output).not.toContain('SECRET');
  });

  it('are not given as suggested fixes until the learner spends a hint, which the board shows', async () => {
    const classroom = await openClassroom(server);
    const ada = await classroom.join('Ada');
    const { path, tab } = await ada.openTask('sample', 'renumber');
    await tab.edit('main.tf', '"app"', '"renamed"');
    await tab.run('terraform plan');
    const plan = async () => JSON.stringify(await ada.get(`${tab.path}/plan`));
    expect(await plan()).not.toContain('moved {');
    for (const route of ['fixes', 'fixes/any'])
      expect((await ada.send('POST', `${tab.path}/${route}`)).status).toBe(403);
    await ada.post(`${path}/fixes`);
    expect(await plan()).toContain('moved {');
    expect((await classroom.cell('Ada'))?.hints).toBe(1);
  });

  it("of a quiz reach a learner only with their own answer, and the instructor sees the room's", async () => {
    const { server: own } = await startPracticeServer(asWorkshop);
    const { instructor, path, join, change } = await openClassroom(own);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    const practice = await startRound(ada);
    await change({ quizzes: ['objective-3d'] });
    const open = (who: typeof ada) => who.post<RoundView>('/practice/quizzes/objective-3d/open');
    await answer(bo, await open(bo), 'one', false);

    const quiz = await open(ada);
    const refused = [
      await ada.send('POST', `${itemPath(practice, 'one')}/answer`, { choices: [0] }),
      await ada.send('POST', `${itemPath(quiz, 'proved')}/playground`),
      await ada.send('POST', '/practice/rounds', { topic: 'mixed' }),
      await ada.send('POST', '/practice/exams'),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 409, 409]);
    const pages = [quiz, await ada.get(`/practice/rounds/${practice.id}`), await ada.get('/session')];
    expect(JSON.stringify(pages)).not.toMatch(/secret|"correct"/);

    expect(JSON.stringify(await answer(ada, quiz, 'one', true))).toContain('secret');
    const [results] = await instructor.get<QuizResults[]>(`${path}/quizzes`);
    expect(results!.questions).toMatchObject([{ answered: 2, correct: 1 }, { answered: 0 }, { answered: 0 }]);
    const { bytes } = await instructor.send('GET', `${path}/report/quizzes.csv`);
    expect(bytes.toString()).toContain(',1,3d,1,2,About one?');
  });
});

it("gives the core labs' facilitator notes to the instructor, and none of them to a learner", async () => {
  const own = await startTestServer({ ...asWorkshop, labFolders: [bundledLabsFolder] });
  const labs = ['subnet-cidr', 'tls-key-replacement', 'ecs-rename', 'data-source-drift'];
  const { instructor, path, join } = await openClassroom(own, { labs });
  const ada = await join('Ada');
  const guide = await instructor.get<GuideLab[]>(`${path}/guide`);
  expect(guide.map(({ id }) => id)).toEqual(labs);
  for (const { id, notes } of guide) {
    expect(notes).toMatch(/## Timing.*## What to point out.*## Usual mistakes/s);
    expect(JSON.stringify([await ada.get('/labs'), await ada.get(`/labs/${id}`)])).not.toContain(
      'Usual mistakes',
    );
  }
});

it("serves others ahead of one person's flood of runs", async () => {
  const own = await startTestServer({ ...asWorkshop, engine: { toolchain, concurrency: 1 } });
  const { join } = await openClassroom(own, { labs: ['sample'] });
  const [flooder, ada] = [await join('Flooder'), await join('Ada')];
  const { tab } = await ada.openTask('sample', 'renumber');
  const playgrounds: string[] = [];
  while (playgrounds.length < 14) {
    playgrounds.push((await flooder.post<{ id: string }>('/playgrounds', { from: 'blank' })).id);
  }
  const finished: string[] = [];
  own.context.announcements.on('run', ({ workspace, run }) => {
    if (run.status === 'done') finished.push(workspace.learner);
  });
  const line = 'terraform validate';
  await Promise.all(playgrounds.map((id) => flooder.post<RunView>(`/workspaces/${id}/input`, { line })));
  const { id } = await ada.post<RunView>(`${tab.path}/input`, { line });
  const doneBefore = finished.length;
  await tab.settled(id);
  expect(doneBefore).toBeLessThan(10);
  expect(finished.indexOf(ada.id) - doneBefore).toBeLessThanOrEqual(2);
});

it('loses nothing that was saved to a dropped connection or a restart', async () => {
  const own = await startTestServer(asWorkshop);
  const { instructor, path, join, change, board } = await openClassroom(own);
  const ada = await join('Ada');
  const { path: task, tab } = await ada.openTask('sample', 'renumber');
  await tab.edit('main.tf', '10.0.1.0/24', '10.0.2.0/24');
  await ada.post(`${tab.path}/input`, { line: 'terraform plan' });
  tab.socket.close();
  const back = await ada.watch(tab.id);
  await eventually(() => expect(back.transcript.runs.at(-1)?.status).toBe('done'));

  await ada.post<AnswerView>(`${task}/questions/cause`, { choices: [1] });
  await ada.call('PUT', '/session/help', { message: 'Why?' });
  await change({ limit: renumber, released: [renumber], joiningOpen: false });
  await instructor.call('PUT', `${path}/timer`, { seconds: 600 });
  await instructor.post(`${path}/announcements`, { text: 'Lunch at one' });
  await instructor.post(`${path}/poll`, { task: renumber, cell: 'cause' });
  await ada.call('PUT', '/session/vote', { poll: (await roomOf(ada)).poll!.id, choices: [1] });
  const lasting = async () => {
    const { now, rows, online, addresses, ...rest } = await board();
    return [rest, { ...(await roomOf(ada)), now: 0 }, await ada.post<TaskState>(`${task}/open`)];
  };
  const before = await lasting();

  await own.restart();
  expect(await lasting()).toEqual(before);
  const after = await ada.watch(tab.id);
  expect((await after.read('main.tf')).content).toContain('10.0.2.0/24');
  expect(after.transcript.runs.at(-1)?.output).toContain('forces replacement');
});
