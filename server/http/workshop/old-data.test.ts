import { cpSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { bundledLabsFolder } from '../../paths';
import { asWorkshop, renumber } from '../testing/classroom';
import { sampleLabs, TestServer } from '../testing/test-server';
import { workshopsOf } from '.';

// Written by version 0.1. Never regenerate it: every later version has to open it.
const oldData = path.join(sampleLabs, '..', 'data-0.1-workshop');

const server = new TestServer({ ...asWorkshop, labFolders: [bundledLabsFolder, sampleLabs] });
beforeAll(() => {
  cpSync(oldData, server.dataDir, { recursive: true });
  return server.start();
});
afterAll(() => server.dispose());

async function signInAsAda() {
  const { rooms, members } = workshopsOf(server.context);
  const ada = server.client();
  await ada.post('/session/recover', { code: members.in(rooms.all()[0].id)[0].recoveryCode });
  return ada;
}

it("shows the board, poll, report and projected attempt of version 0.1's workshop", async () => {
  const instructor = server.client();
  await instructor.post('/session/instructor', { key: workshopsOf(server.context).sessions.instructorKey });
  const [{ id }] = await instructor.get('/workshops');
  expect(await instructor.get(`/workshops/${id}`)).toMatchObject({
    title: 'Tuesday',
    announcements: [{ text: 'Break' }],
    poll: { phase: 'revealed', spread: [1, 0], key: { options: [{ correct: false }, { correct: true }] } },
    rows: [
      { name: 'Ada', cells: { [renumber]: { status: 'stuck', attempts: 1, hints: 1, seconds: 7 } } },
      { name: 'Bo', cells: { [renumber]: { status: 'passed', note: 'Showed me' } } },
    ],
    mistakes: [{ task: renumber, people: [{ name: 'Ada' }] }],
    help: [{ name: 'Ada', message: 'Why?' }],
  });
  expect((await instructor.get(`/workshops/${id}/report`)).tasks[0]).toMatchObject({
    started: 1,
    passedByHand: 1,
  });
  await instructor.call('PATCH', `/workshops/${id}`, { screen: 'attempt' });
  expect((await instructor.get(`/workshops/${id}/projector`)).attempt).toMatchObject({
    plan: { replace: 0 },
    verdict: { outcome: 'not-yet' },
  });
});

it("reads a learner's rounds, exam and drills, and moves their review cards on", async () => {
  const ada = await signInAsAda();
  const { drills, exams, review } = await ada.get('/practice');
  expect(drills.total).toBe(1);
  expect((await ada.get(`/practice/exams/${exams.history[0].id}`)).items).toHaveLength(57);
  expect(await ada.get('/practice/rounds')).toMatchObject([{ answered: 5 }]);

  expect(review.due).toBeGreaterThan(0);
  const { id, items } = await ada.post('/practice/rounds', { topic: 'review' });
  const choices = [...Array(items[0].question.choose).keys()];
  expect((await ada.post(`/practice/rounds/${id}/items/0/answer`, { choices })).result).toBeTruthy();
  expect((await ada.send('GET', '/progress/export')).status).toBe(200);
});

it('opens a cloud whose contents came from an argument that makes no sense', async () => {
  const ada = await signInAsAda();
  const [{ id }] = (await ada.get('/playgrounds')).playgrounds;
  expect(JSON.stringify(await ada.get(`/workspaces/${id}/cloud`))).toContain(
    '{"count":-1,"what":"running tasks"}',
  );
});

it("gives stand-ins in version 0.1's playground", async () => {
  const ada = await signInAsAda();
  const [{ id }] = (await ada.get('/playgrounds')).playgrounds;
  const tab = await ada.watch(id);
  await tab.edit('main.tf', 'resource', 'data "aws_vpc" "shared" { tags = { Name = "shared" } }\nresource');
  expect((await tab.run('terraform plan')).output).toContain('This lookup returned a stand-in');
});
