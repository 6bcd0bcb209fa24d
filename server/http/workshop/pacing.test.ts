import { describe, expect, it } from 'vitest';
import { bundledLabsFolder } from '../../paths';
import { asWorkshop, openClassroom, relabel, renumber, roomOf } from '../testing/classroom';
import { sampleLabs, sharedTestServer } from '../testing/test-server';

const server = sharedTestServer({ ...asWorkshop, labFolders: [sampleLabs, bundledLabsFolder] });
const subnetTask = 'subnet-cidr/move-the-range';

describe('the pace', () => {
  it('leaves nothing unlocked behind it when it is taken back', async () => {
    const { instructor, path, join, change } = await openClassroom(server);
    const ada = await join('Ada');
    const open = async () => (await ada.send('POST', '/labs/sample/tasks/relabel/open')).status;
    await change({ limit: relabel });
    await change({ limit: null });
    expect(await open()).toBe(403);

    await instructor.post(`${path}/summons`, { task: relabel });
    await change({ limit: renumber });
    await change({ limit: null });
    expect([await open(), (await roomOf(ada)).summonsPending]).toEqual([403, false]);
  });

  it('moves back when its lab is taken away, and that lab’s poll and summons end', async () => {
    const labs = ['sample', 'subnet-cidr', 'ecs-rename'];
    const { instructor, path, join, change, board } = await openClassroom(server, { labs });
    const ada = await join('Ada');
    await change({ limit: renumber });
    await instructor.post(`${path}/summons`, { task: subnetTask });
    await change({ labs: ['sample', 'ecs-rename'] });
    expect(await board()).toMatchObject({ limit: relabel, summons: null });
    expect((await roomOf(ada)).removedLabs).toEqual(['subnet-cidr']);

    await instructor.post(`${path}/poll`, { task: renumber, cell: 'cause' });
    await change({ labs: ['subnet-cidr'] });
    expect(await board()).toMatchObject({ limit: subnetTask, poll: null, screen: 'progress' });
    expect(await roomOf(ada)).toMatchObject({
      removedLabs: ['sample', 'ecs-rename'],
      current: { key: subnetTask },
    });
  });
});

it('keeps what has changed in a workshop since its settings were opened', async () => {
  const basedOn = { title: 'Tuesday', labs: ['sample', 'ecs-rename'], quizzes: [] };
  const { change, board } = await openClassroom(server, basedOn);
  await change({ title: 'Wednesday', labs: ['sample'], quizzes: ['objective-3d'] });
  await change({ ...basedOn, labs: [...basedOn.labs, 'subnet-cidr'], basedOn });
  expect(await board()).toMatchObject({
    title: 'Wednesday',
    labs: ['sample', 'subnet-cidr'],
    quizzes: ['objective-3d'],
  });
});

it('shows someone with two tabs on the task that they last went to or worked in', async () => {
  const { instructor, join, change, board } = await openClassroom(server);
  await change({ limit: relabel });
  const [ada, bo] = [await join('Ada'), await join('Bo')];
  const places = async () => (await board()).rows.map(({ at }) => at);
  const first = await ada.openTask('sample', 'renumber');
  await ada.openTask('sample', 'relabel');
  await ada.post(`${first.path}/open`, { refresh: true });
  await instructor.post(`${bo.path}/pass`, { task: renumber, note: 'Knows it' });
  expect(await places()).toEqual([relabel, null]);
  await first.tab.create('notes.txt', '');
  expect(await places()).toEqual([renumber, null]);
});
