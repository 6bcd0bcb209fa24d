import { expect, it } from 'vitest';
import type { Report, RoundView } from '../../contract';
import { answer, startPracticeServer, startRound, stopTheClock } from '../../practice/testing/sample-bank';
import { asWorkshop, attempt, openClassroom, renumber } from '../testing/classroom';

/*
 * The class, on the task `renumber` and a quiz of three questions:
 *
 *        checks        hints  minutes  outcome                   lab question  quiz
 *   Ada  pass          0      2        passed, unaided           right         1 of 3
 *   Bo   VPC, pass     1      4        passed                    wrong         1 of 1
 *   Cy   VPC           0      0        working
 *   Di                                 passed by hand, unopened
 *   Ed                                 nothing at all
 */
it('reports a small class as it was worked out, whatever people do after they pass', async () => {
  const { server } = await startPracticeServer(asWorkshop);
  const { instructor, path, join, change } = await openClassroom(server, { quizzes: ['objective-3d'] });
  const [ada, bo, cy, di] = [await join('Ada'), await join('Bo'), await join('Cy'), await join('Di')];
  await join('Ed');
  const spend = stopTheClock();

  await ada.openTask('sample', 'renumber');
  spend(2);
  const { path: task, tab: adas } = await attempt(ada, '10.0.1.0/24', '10.0.2.0/24');
  const { tab: bos } = await attempt(bo, '10.0.0.0/16', '10.0.0.0/17');
  await bo.post(`${task}/hints`);
  spend(4);
  await bos.edit('main.tf', '10.0.0.0/17', '10.0.0.0/16');
  await attempt(bo, '10.0.1.0/24', '10.0.2.0/24');
  await attempt(cy, '10.0.0.0/16', '10.0.0.0/18');
  await instructor.post(`${di.path}/pass`, { task: renumber, note: 'Paired with Ada' });
  await ada.post(`${task}/questions/cause`, { choices: [1] });
  await bo.post(`${task}/questions/cause`, { choices: [0] });
  const quizOf = (who: typeof ada) => who.post<RoundView>('/practice/quizzes/objective-3d/open');
  for (const name of ['one', 'two', 'proved']) await answer(ada, await quizOf(ada), name, name === 'one');
  await answer(bo, await quizOf(bo), 'one', true);

  async function table(name: string) {
    const { bytes } = await instructor.send('GET', `${path}/report/${name}.csv`);
    const rows = bytes.toString().trim().split('\r\n').slice(1);
    return rows.map((row) => row.replace(/,\d{4}-\d\d-\d\d [\d:]+/, '').replace('A sample lab,', ''));
  }
  async function expectTheFigures() {
    expect(await table('learners')).toEqual([
      'Ada,1,2,1,0,2,1,1,1,3',
      'Bo,1,2,2,1,4,0,1,1,1',
      'Cy,0,2,1,0,0,0,0,0,0',
      'Di,1,2,0,0,0,0,0,0,0',
      'Ed,0,2,0,0,0,0,0,0,0',
    ]);
    expect(await table('tasks')).toEqual([
      'Renumber the subnet,3,3,1,4,1,3,"2 people would replace aws_vpc.main, because cidr_block changed.",1',
      'Relabel the subnet,0,0,0,0,0,,,0',
    ]);
    expect(await table('objectives')).toEqual(
      ['Ada,1,2,2,4', 'Bo,1,2,1,2', 'Cy,0,2,0,0', 'Di,1,2,0,0', 'Ed,0,2,0,0'].map(
        (row) => `3d,terraform plan,${row}`,
      ),
    );
    expect((await table('results')).filter((row) => row.includes('Renumber'))).toEqual([
      'Ada,Renumber the subnet,passed,1,0,2,no,',
      'Bo,Renumber the subnet,passed,2,1,4,no,',
      'Cy,Renumber the subnet,working,1,0,0,no,',
      'Di,Renumber the subnet,passed,0,0,0,no,Paired with Ada',
      'Ed,Renumber the subnet,not started,0,0,0,no,',
    ]);
    expect(await instructor.get<Report>(`${path}/report`)).toMatchObject({
      objectives: [{ id: '3d', passed: 3, tasks: 10, correct: 3, answered: 6 }],
      quizQuestions: [
        { correct: 2, answered: 2 },
        { correct: 0, answered: 1 },
        { correct: 0, answered: 1 },
      ],
    });
  }
  await expectTheFigures();

  // One second, which leaves Cy's minutes as they are.
  spend(1 / 60);
  await change({ released: [renumber] });
  await adas.edit('main.tf', '10.0.0.0/16', '10.0.0.0/19');
  await di.openTask('sample', 'renumber');
  for (const who of [ada, di]) {
    for (const route of ['check', 'hints', 'fixes', 'solution']) await who.post(`${task}/${route}`);
  }
  const practice = await startRound(ada);
  for (const name of ['one', 'two', 'proved']) await answer(ada, practice, name, true);
  await expectTheFigures();
});

it('gives someone who answered nothing no share of an objective that only a quiz covers', async () => {
  const { server } = await startPracticeServer(asWorkshop);
  const { instructor, path, join } = await openClassroom(server, { labs: [], quizzes: ['objective-3d'] });
  const ada = await join('Ada');
  await join('Bo');
  await answer(ada, await ada.post<RoundView>('/practice/quizzes/objective-3d/open'), 'one', true);
  const { bytes } = await instructor.send('GET', `${path}/report/objectives.csv`);
  expect(bytes.toString()).toContain('Ada,0,0,1,1\r\n3d,terraform plan,Bo,0,0,0,0\r\n');
});
