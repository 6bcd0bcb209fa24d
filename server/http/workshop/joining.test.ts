import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { WorkshopSummary } from '../../contract';
import { mostWrongGuesses } from '../../workshop/guess-limit';
import { asWorkshop, eventually, openClassroom, roomOf } from '../testing/classroom';
import { sharedTestServer, startTestServer } from '../testing/test-server';
import { workshopsOf } from '.';

const server = sharedTestServer(asWorkshop);

describe('joining', () => {
  it('takes a code however it is typed, and sets a cookie that scripts and other sites cannot use', async () => {
    const { code } = await openClassroom(server);
    const typed = ` ${code.slice(0, 3).toLowerCase()} - ${code.slice(3)}`;
    const reply = await server.client().send('POST', '/session/join', { code: typed, name: 'Ada' });
    expect(reply.body.room).toMatchObject({ title: 'Tuesday', name: 'Ada', current: { task: 'renumber' } });
    expect(reply.headers.get('Set-Cookie')).toMatch(/HttpOnly; SameSite=Strict/);
  });

  it('keeps names in any script, and keeps people with one name apart', async () => {
    const { join, board } = await openClassroom(server);
    const names = ['李明', 'فاطمة', 'Zoe\u0308', 'Zoë', 'Sam', ' sam ', 'Sam (2)', '\u202eSa\u200bm', '🦊'];
    for (const name of names) await join(name);
    expect((await board()).rows.map(({ name }) => name)).toEqual([
      ...['李明', 'فاطمة', 'Zoë', 'Zoë (2)', 'Sam', 'sam (2)', 'Sam (2) (2)', 'Sa\u200bm (3)', '🦊'],
    ]);
  });

  it.each(['', '  ', '\u200b\u3164', 'x'.repeat(61)])('refuses the name %j', async (name) => {
    const { code } = await openClassroom(server);
    const reply = await server.client().send('POST', '/session/join', { code, name });
    expect([reply.status, reply.message]).toEqual([400, expect.stringContaining('name')]);
  });

  it('does not let a second join cut a browser off from its work', async () => {
    const { code, join } = await openClassroom(server);
    const ada = await join('Ada');
    expect((await ada.send('POST', '/session/join', { code, name: 'Ada' })).status).toBe(409);
    expect((await roomOf(ada)).name).toBe('Ada');
  });

  it('refuses a workshop with nothing in it, or with what does not exist', async () => {
    const { instructor } = await openClassroom(server);
    const create = async (contents: object) =>
      (await instructor.send('POST', '/workshops', { title: 'T', labs: [], ...contents })).status;
    expect(await create({})).toBe(400);
    expect(await create({ labs: ['nope'] })).toBe(404);
    expect(await create({ quizzes: ['nope'] })).toBe(404);
  });

  it('brings work to another browser by a recovery code, even when joining is closed', async () => {
    const { code, join, change } = await openClassroom(server);
    const ada = await join('Ada');
    const { tab } = await ada.openTask('sample', 'renumber');
    await tab.create('notes.txt', 'mine');
    await change({ joiningOpen: false });

    const other = server.client();
    expect((await other.send('POST', '/session/join', { code, name: 'Bo' })).status).toBe(403);
    await other.post('/session/recover', { code: ada.room.recoveryCode.toLowerCase() });
    expect((await (await other.openTask('sample', 'renumber')).tab.read('notes.txt')).content).toBe('mine');
  });

  it('ends the old code, its browsers and their sockets when a code is reissued', async () => {
    const { instructor, join } = await openClassroom(server);
    const ada = await join('Ada');
    const socket = await ada.connect();
    const { code } = await instructor.post<{ code: string }>(`${ada.path}/recovery-code`);
    await eventually(() => expect(socket.connected).toBe(false));
    expect((await ada.send('GET', '/labs')).status).toBe(401);
    expect((await ada.send('POST', '/session/recover', { code: ada.room.recoveryCode })).status).toBe(404);
    await ada.post('/session/recover', { code });
    expect((await roomOf(ada)).name).toBe('Ada');
  });

  it('removes someone, with their work', async () => {
    const { instructor, join, board } = await openClassroom(server);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    const { tab } = await bo.openTask('sample', 'renumber');
    await instructor.call('DELETE', bo.path);
    await eventually(() => expect(tab.socket.connected).toBe(false));
    expect((await bo.send('GET', tab.path)).status).toBe(401);
    expect((await instructor.send('GET', tab.path)).status).toBe(404);
    expect((await board()).rows.map(({ id }) => id)).toEqual([ada.id]);
  });

  it('signs the instructor out everywhere when the link is replaced', async () => {
    const { instructor } = await openClassroom(server);
    const { sessions } = workshopsOf(server.context);
    const key = sessions.instructorKey;
    sessions.replaceInstructorKey();
    expect((await instructor.send('GET', '/workshops')).status).toBe(401);
    expect((await instructor.send('POST', '/session/instructor', { key })).status).toBe(403);
  });
});

it('limits wrong guesses at codes for a minute, and never counts a right one', async () => {
  const own = await startTestServer(asWorkshop);
  const { code } = await openClassroom(own);
  const post = async (route: string, typed: string, headers = {}) =>
    (await own.client(headers).send('POST', `/session/${route}`, { code: typed, name: 'Sam' })).status;
  const times = (count: number, send: (index: number) => Promise<number>) =>
    Promise.all(Array.from({ length: count }, (_, index) => send(index)));

  expect(new Set(await times(2 * mostWrongGuesses.visitor, () => post('join', code)))).toEqual(
    new Set([201]),
  );
  const guesses = await times(mostWrongGuesses.visitor + 5, (index) =>
    post(index % 2 ? 'join' : 'recover', 'AAAAAA'),
  );
  expect(guesses.filter((status) => status === 404)).toHaveLength(mostWrongGuesses.visitor);
  expect(await post('join', code, { 'X-Forwarded-For': '192.0.2.1' })).toBe(429);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await post('join', code)).toBe(201);
});

it("erases a deleted workshop's people from the data folder, and leaves other workshops alone", async () => {
  const own = await startTestServer(asWorkshop);
  const [gone, kept] = [await openClassroom(own), await openClassroom(own)];
  const people = [await gone.join('Ermintrude'), await kept.join('Bartholomew')];
  for (const person of people) {
    const { id } = await person.post<{ id: string }>('/playgrounds', { from: 'blank' });
    await (await person.watch(id)).create(`${person.room.name}.txt`, person.room.name);
    await person.call('PUT', '/session/help', { message: `${person.room.name} is lost` });
  }
  await gone.instructor.call('DELETE', gone.path);

  const disk = ['planlab.db', 'planlab.db-wal']
    .filter((name) => readdirSync(own.dataDir).includes(name))
    .map((name) => readFileSync(path.join(own.dataDir, name), 'latin1'))
    .join();
  expect([disk.includes('Ermintrude'), disk.includes('Bartholomew')]).toEqual([false, true]);
  expect(await people[0]!.get('/session')).toEqual({ role: 'visitor', signedOut: 'deleted' });
  expect((await kept.instructor.get<WorkshopSummary[]>('/workshops')).map(({ id }) => id)).toEqual([kept.id]);
});
