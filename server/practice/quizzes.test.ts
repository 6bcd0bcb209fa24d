import { expect, it } from 'vitest';
import type { ExamView, RoundView } from '../contract';
import type { TestClient } from '../http/testing/client';
import {
  answer,
  choicesFor,
  itemAbout,
  itemPath,
  startPracticeServer,
  startRound,
} from './testing/sample-bank';

function open(client: TestClient, quiz: string) {
  return client.post<RoundView>(`/practice/quizzes/${quiz}/open`);
}

it('offers quizzes by lab and by objective, and opens only those that are set', async () => {
  const { ada, assigned } = await startPracticeServer();
  expect(await ada.get('/practice/quiz-choices')).toMatchObject([
    { id: 'lab-sample', group: 'lab', questions: 2 },
    { id: 'objective-3d', group: 'objective', questions: 3 },
  ]);
  expect((await ada.send('POST', '/practice/quizzes/lab-sample/open')).status).toBe(404);
  assigned.push('lab-sample', 'lab-gone');
  const quiz = await open(ada, 'lab-sample');
  expect(JSON.stringify(quiz)).not.toMatch(/secret|correct/);
  await answer(ada, quiz, 'two', true);
  expect(await ada.get('/practice/quizzes')).toMatchObject([
    { id: 'lab-sample', total: 2, answered: 1, correct: 1 },
  ]);
});

it('sums the results by question, whatever order each learner saw', async () => {
  const { ada, server, assigned } = await startPracticeServer();
  const { practice, announcements } = server.context;
  const heard: unknown[] = [];
  announcements.on('quiz-answer', (event) => heard.push(event));
  await answer(ada, await startRound(ada), 'two', true);
  assigned.push('lab-sample');
  for (const [name, right] of Object.entries({ ada: true, bob: true, cy: false, stranger: true })) {
    const learner = server.learner(name);
    const quiz = await open(learner, 'lab-sample');
    await answer(learner, quiz, 'one', right);
    if (name === 'bob') await answer(learner, quiz, 'two', false);
  }

  const results = practice.quizzes.results('lab-sample', ['ada', 'bob', 'cy']);
  expect(results).toMatchObject({
    learners: 3,
    finished: 1,
    questions: [
      { answered: 3, correct: 2 },
      { answered: 1, correct: 0 },
    ],
  });
  const [right, ...wrong] = results.questions[0]!.picks;
  expect([right, wrong.toSorted()]).toEqual([2, [0, 0, 1]]);
  expect(results.scores[1]).toEqual({ learner: 'bob', answered: 2, correct: 1 });
  expect(heard).toContainEqual({ learner: 'cy', quiz: 'lab-sample' });
  expect(practice.quizzes.results('lab-gone', ['ada']).questions).toEqual([]);
});

it('keeps a score as it was earned, whatever is practised afterwards', async () => {
  const { ada, server, assigned } = await startPracticeServer();
  assigned.push('lab-sample');
  const quiz = await open(ada, 'lab-sample');
  await answer(ada, quiz, 'one', true);
  await answer(ada, quiz, 'two', false);
  const round = await startRound(ada);
  for (const name of ['one', 'two', 'proved']) await answer(ada, round, name, true);

  const { quizzes } = server.context.practice;
  const earned = [{ objective: '3d', answered: 2, correct: 1 }];
  expect(quizzes.byObjective('ada', ['lab-sample'])).toEqual(earned);
  expect(quizzes.byObjective('ada', ['lab-sample', 'objective-3d'])).toEqual(earned);
  expect(quizzes.byObjective('ada', [])).toEqual([]);
});

it("keeps a quiz's questions out of practice, review, exams and playgrounds until each is answered", async () => {
  const { ada, assigned } = await startPracticeServer();
  const earlier = await startRound(ada);
  await answer(ada, earlier, 'proved', false);
  assigned.push('objective-3d');

  for (const topic of ['objective-3d', 'mixed', 'domain-3', 'lab-sample', 'review'])
    expect((await ada.send('POST', '/practice/rounds', { topic })).status, topic).toBe(409);
  expect((await ada.send('POST', '/practice/exams')).status).toBe(409);
  expect((await ada.send('POST', `${itemPath(earlier, 'one')}/answer`, { choices: [0] })).status).toBe(403);
  expect((await ada.send('POST', `${itemPath(earlier, 'proved')}/answer`, { choices: [0] })).status).toBe(
    403,
  );
  expect((await ada.send('POST', `${itemPath(earlier, 'proved')}/playground`)).status).toBe(403);
  expect(JSON.stringify(await ada.get(`/practice/rounds/${earlier.id}`))).not.toMatch(/secret|correct/);

  await answer(ada, await open(ada, 'objective-3d'), 'one', true);
  expect((await startRound(ada)).items.map(({ question }) => question.prompt)).toEqual(['About one?']);
});

it('lets an exam that was already running neither mark nor explain them', async () => {
  const { ada, assigned } = await startPracticeServer();
  const exam = await ada.post<ExamView>('/practice/exams');
  assigned.push('lab-sample');
  const entries = exam.items.map((item) => ({
    position: item.position,
    choices: choicesFor(item, true),
    flagged: false,
  }));
  const marked = await ada.post<ExamView>(`/practice/exams/${exam.id}/finish`, { entries });
  expect(marked.result).toMatchObject({ correct: 1, uncounted: 2 });
  expect(itemAbout(marked, 'one').uncounted?.reason).toBe('withheld');
  expect(itemAbout(marked, 'one')).toMatchObject({ result: null, withheld: expect.stringContaining('quiz') });
  expect(itemAbout(marked, 'proved').result?.correct).toBe(true);
});

it('takes one answer for a question that is in two quizzes', async () => {
  const { ada, assigned } = await startPracticeServer();
  assigned.push('lab-sample', 'objective-3d');
  const [first, second] = [await open(ada, 'lab-sample'), await open(ada, 'objective-3d')];
  await answer(ada, first, 'one', false);
  expect((await answer(ada, second, 'one', true)).result?.correct).toBe(false);
});
