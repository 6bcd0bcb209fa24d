import { screen, waitFor, within } from '@testing-library/react';
import { useState } from 'react';
import { expect, it } from 'vitest';
import { renderPage } from '../testing/render';
import { stub } from '../testing/server';
import { DrillPage } from './drill-page';
import { PracticePage } from './practice-page';
import { QuizPicker } from './quiz-picker';
import { QuizResultsView } from './quiz-results';
import { ReadinessPage } from './readiness-page';
import { item, marking, round, standing } from './testing/samples';

it('starts practice on an objective, and lists quizzes, unfinished rounds and problems', async () => {
  const problem = { file: 'mine.yaml', line: 4, message: 'No option is right.', fix: 'Mark one.' };
  stub('get', '/practice', { ...standing, bank: { ...standing.bank, problems: [problem] } });
  stub('get', '/practice/quizzes', [{ id: 'lab-a', title: 'Subnets', total: 4, answered: 1, correct: 1 }]);
  stub('get', '/practice/rounds', [{ id: 'u', title: 'State', startedAt: 0, answered: 2, total: 5 }]);
  const started = stub('post', '/practice/rounds', round([]));
  const { user, router } = renderPage(<PracticePage />);
  expect(await screen.findByRole('link', { name: 'Subnets' })).toHaveAttribute(
    'href',
    '/practice/quizzes/lab-a',
  );
  expect(await screen.findByRole('link', { name: 'Continue: State' })).toHaveAttribute(
    'href',
    '/practice/rounds/u',
  );
  expect(await screen.findByText('mine.yaml:4')).toBeVisible();
  await user.click(screen.getByRole('button', { name: /^3d terraform plan/ }));
  await waitFor(() => expect(router.state.location.pathname).toBe('/practice/rounds/r'));
  expect(started).toEqual([{ topic: 'objective-3d' }]);
});

it('shows mastery, the trend and the next step', async () => {
  stub('get', '/practice', standing);
  const started = stub('post', '/practice/rounds', round([]));
  const { user } = renderPage(<ReadinessPage />);
  expect(await screen.findByRole('img', { name: /oldest first: 33%, 100%/ })).toBeVisible();
  expect(screen.getByRole('row', { name: /3d terraform plan/ })).toHaveTextContent('4/81/250%');
  await user.click(screen.getByRole('button', { name: 'Go: Review 2 questions' }));
  await waitFor(() => expect(started).toEqual([{ topic: 'review' }]));
});

it('shows a drill as a diff, marks it, and goes on to the next seed', async () => {
  const record = { correct: 0, total: 1, available: 900 };
  stub('get', '/practice/drills/:seed', { address: 'a.b', before: 'old = 1\n', after: 'new = 1\n', record });
  const result = {
    prediction: 'update',
    outcome: 'refuse',
    lesson: 'A rule.',
    output: 'Error: No',
    explained: null,
  };
  const answers = stub('post', '/practice/drills/7/answer', { ...result, record });
  const { user, router } = renderPage(<DrillPage />, {
    path: '/practice/drills/:seed',
    at: '/practice/drills/7?kind=moved',
  });
  expect(await screen.findByRole('insertion')).toHaveTextContent('new = 1');
  await user.keyboard('1{Enter}');
  expect(await screen.findByText('Error: No')).toBeVisible();
  expect(screen.getByRole('img', { name: 'Right:' }).closest('li')).toHaveTextContent('rejects the plan');
  expect(answers).toEqual([{ prediction: 'update' }]);
  await user.keyboard('{Enter}');
  await screen.findByRole('heading', { name: 'Drill 8' });
  expect(router.state.location.search).toBe('?kind=moved');
});

it('opens a drill that was answered as it was marked, with what the plan left out', async () => {
  const record = { correct: 0, total: 1, available: 900 };
  const result = { prediction: 'keep', outcome: 'refuse', lesson: '', output: '', explained: null, record };
  stub('get', '/practice/drills/7', {
    ...{ address: 'a.b', before: 'old = 1\n', after: 'new = 1\n', record },
    result: { ...result, surprise: 'The cloud refuses.', failedApply: 'Error: Not empty' },
  });
  renderPage(<DrillPage />, { path: '/practice/drills/:seed', at: '/practice/drills/7' });
  for (const text of ['Not quite', 'The cloud refuses.', 'Error: Not empty'])
    expect(await screen.findByText(text)).toBeVisible();
});

it('lets an instructor pick quizzes', async () => {
  stub('get', '/practice/quiz-choices', [{ id: 'lab-a', title: 'Subnets', group: 'lab', questions: 4 }]);
  function Picker() {
    const [ids, setIds] = useState<string[]>([]);
    return <QuizPicker value={ids} onChange={setIds} />;
  }
  const { user } = renderPage(<Picker />);
  await user.click(await screen.findByText('By lab'));
  await user.click(screen.getByRole('checkbox', { name: /Subnets/ }));
  expect(screen.getByText('1 chosen')).toBeVisible();
});

it("shows a quiz's results by question, with the key only on request", async () => {
  const questions = [
    { question: item(0).question, marking: marking(), answered: 3, correct: 3, picks: [3, 0, 0] },
    { question: item(1).question, marking: marking(), answered: 3, correct: 1, picks: [1, 2, 0] },
  ];
  const results = { id: 'q', title: 'Quiz', learners: 4, finished: 3, questions, scores: [] };
  const { user } = renderPage(<QuizResultsView results={results} />);
  expect(screen.queryByText('Why Ant.')).not.toBeInTheDocument();
  await user.click(screen.getByRole('switch', { name: 'Hardest first' }));
  await user.click(within(screen.getAllByRole('listitem')[0]!).getByText('1 of 3 right'));
  expect((await screen.findByText('2 chose this')).closest('li')).toHaveTextContent('Bee');
});
