import { describe, expect, it } from 'vitest';
import type { AttemptPreview, ProjectorView } from '../../contract';
import { asWorkshop, attempt, openClassroom, relabel, renumber, roomOf } from '../testing/classroom';
import { sharedTestServer } from '../testing/test-server';

const server = sharedTestServer(asWorkshop);

describe('the projector', () => {
  it("shows no name in code, in a file's name or in Terraform's error, and shows the copy that was previewed", async () => {
    const { instructor, path, join } = await openClassroom(server);
    const [taro, bo] = [await join('山田太郎 Yamada'), await join('Bo')];
    const { tab } = await taro.openTask('sample', 'renumber');
    await tab.create('yamada.tf', '/* 山田が書いた */\noutput "taro" { value = var.yamada_range }\n');
    const { verdict } = await attempt(taro, '10.0.1.0/24', '10.0.2.0/24');
    expect(verdict.output).toContain('yamada');

    const preview = await instructor.post<AttemptPreview>(`${taro.path}/preview`, {
      task: renumber,
      hide: 'x, Taro',
    });
    const projected = () => instructor.get<ProjectorView>(`${path}/projector`);
    expect([(await projected()).attempt, (await roomOf(taro)).onProjector]).toEqual([null, false]);
    await tab.create('later.tf', '# typed afterwards');
    const wanted = { task: renumber, preview: preview.id };
    expect((await instructor.send('POST', `${bo.path}/project`, wanted)).status).toBe(409);
    await instructor.post(`${taro.path}/project`, wanted);

    const view = await projected();
    expect(view.attempt).toEqual(preview.attempt);
    expect(view.attempt?.verdict?.output).toContain('on ….tf line 2');
    expect(JSON.stringify(view)).not.toMatch(/yamada|山田|taro|afterwards/i);
  });
});

describe('a summons', () => {
  it('waits for each person until a page of theirs has followed it', async () => {
    const { instructor, path, join, board } = await openClassroom(server);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    await instructor.post(`${path}/summons`, { task: renumber });
    const first = (await roomOf(bo)).summons!.at;
    await instructor.post(`${path}/summons`, { task: relabel });
    const late = await join('Late');
    await ada.call('PUT', '/session/summons', { at: (await roomOf(ada)).summons!.at });
    await bo.call('PUT', '/session/summons', { at: first });
    expect((await board()).summons).toEqual({ task: relabel, waiting: [{ id: bo.id, name: 'Bo' }] });
    const rooms = await Promise.all([ada, bo, late].map(roomOf));
    expect(rooms.map(({ summonsPending }) => summonsPending)).toEqual([false, true, false]);
  });
});

describe('a learner', () => {
  it('is told of a reset and of a pass by hand, until they dismiss it', async () => {
    const { instructor, join } = await openClassroom(server);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    await (await ada.openTask('sample', 'renumber')).tab.create('mine.tf', '');
    await instructor.post(`${ada.path}/reset`, { task: renumber });
    await instructor.post(`${ada.path}/pass`, { task: renumber, note: 'For the report' });
    const [pass, reset] = (await roomOf(ada)).notices;
    expect(pass!.text).toBe('Your instructor has marked 1.1 Renumber the subnet as passed.');
    expect(reset!.text).toMatch(/reset 1\.1 .* History/);
    await bo.call('DELETE', `/session/notices/${reset!.id}`);
    await ada.call('DELETE', `/session/notices/${pass!.id}`);
    expect([(await roomOf(ada)).notices, (await roomOf(bo)).notices]).toEqual([[reset], []]);
  });

  it('is told why they were signed out', async () => {
    const { instructor, path, join } = await openClassroom(server);
    const people = [await join('Ada'), await join('Bo'), await join('Cy'), await join('Di')] as const;
    await instructor.call('DELETE', people[0].path);
    await instructor.post(`${people[1].path}/recovery-code`);
    await people[2].call('DELETE', '/session');
    await instructor.call('DELETE', path);
    expect(await Promise.all(people.map((who) => who.get('/session')))).toEqual(
      ['removed', 'new-code', undefined, 'deleted'].map((signedOut) => ({ role: 'visitor', signedOut })),
    );
    expect((await people[0].send('GET', '/labs')).message).toMatch(/removed you/);
  });
});

describe('announcements', () => {
  it('are dismissed one at a time by each person, in all their browsers, and withdrawn one at a time', async () => {
    const { instructor, path, join } = await openClassroom(server);
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    await Promise.all(['a', 'b', 'c'].map((text) => instructor.post(`${path}/announcements`, { text })));
    const [newest, middle, oldest] = (await roomOf(ada)).announcements;
    await ada.call('DELETE', `/session/announcements/${newest!.at}`);
    await instructor.call('DELETE', `${path}/announcements/${middle!.at}`);
    const phone = server.client();
    await phone.post('/session/recover', { code: ada.room.recoveryCode });
    expect(await roomOf(phone)).toMatchObject({ announcements: [newest, oldest], dismissed: [newest!.at] });
    expect((await roomOf(bo)).dismissed).toEqual([]);
  });

  it('are refused past the limit, and none is dropped', async () => {
    const { instructor, path, board } = await openClassroom(server);
    for (let text = 0; text < 50; text++) await instructor.post(`${path}/announcements`, { text: `${text}` });
    expect((await instructor.send('POST', `${path}/announcements`, { text: 'more' })).message).toMatch(
      /Withdraw/,
    );
    expect((await board()).announcements.at(-1)?.text).toBe('0');
  });
});
