import { screen, waitFor } from '@testing-library/react';
import { expect, it } from 'vitest';
import type { RoundItem } from '../../server/contract';
import { renderPage } from '../testing/render';
import { refusal, stub } from '../testing/server';
import { fakeSocket } from '../testing/socket';
import { RoundPage } from './round-page';
import { item, marked, round, standing } from './testing/samples';

async function show(items: RoundItem[], search = '') {
  stub('get', '/practice', standing);
  stub('get', '/practice/rounds/r', round(items));
  const page = renderPage(<RoundPage />, { path: '/practice/rounds/:id', at: `/practice/rounds/r${search}` });
  const frame = await screen.findByRole('region', { name: /^Question/ });
  await waitFor(() => expect(frame).toHaveFocus());
  return page;
}

function markAnswers(open: RoundItem) {
  const path = `/practice/rounds/r/items/${open.position}/answer`;
  return stub('post', path, ({ choices }: { choices: number[] }) => marked(open, choices));
}

it('plays a round from the keyboard, explaining every option', async () => {
  const items = [item(0), item(1, 2)];
  const [first, second] = items.map(markAnswers);
  const { user } = await show(items);
  expect(screen.getByText('Verified')).toBeVisible();
  expect(screen.getByText(/model-written/)).toBeVisible();

  await user.keyboard('21{Enter}');
  for (const name of ['Ant', 'Bee', 'Cat']) expect(await screen.findByText(`Why ${name}.`)).toBeVisible();
  expect(screen.getByTestId('announcer')).toHaveTextContent('Correct.');
  expect(screen.getByRole('link', { name: 'Documentation' })).toHaveAttribute(
    'href',
    'https://example.com/plan',
  );
  expect(screen.getByRole('link', { name: /A first plan/ })).toHaveAttribute('href', '/labs/first-plan');

  await user.keyboard('{Enter}3{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('Choose 2 answers.');
  await user.keyboard('2{Enter}');
  await screen.findByText('Not quite');
  await user.keyboard('{Enter}');
  expect(await screen.findByRole('heading', { name: '1 of 2 right' })).toHaveFocus();
  expect([first, second]).toEqual([[{ choices: [0] }], [{ choices: [2, 1] }]]);
});

it('keeps the choice when an answer is refused', async () => {
  stub('post', '/practice/rounds/r/items/0/answer', refusal(507, 'The disk is full.'));
  const { user } = await show([item(0)]);
  await user.click(screen.getByRole('radio', { name: 'Bee' }));
  await user.click(screen.getByRole('button', { name: 'Check' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('The disk is full.');
  expect(screen.getByRole('radio', { name: 'Bee' })).toBeChecked();
});

it('resumes at the first open question, past any that is withheld', async () => {
  const { user } = await show([marked(item(0), [0]), item(1, 1, { withheld: 'It is in a quiz.' }), item(2)]);
  expect(screen.getByText('Prompt 2?')).toBeVisible();
  await user.keyboard('p');
  expect(screen.getByText('It is in a quiz.')).toBeVisible();
  expect(screen.queryByRole('radio')).not.toBeInTheDocument();
});

it('keeps its score while questions are held back', async () => {
  const items = [marked(item(0), [1]), item(1, 1, { withheld: 'It is in your exam.' })];
  stub('get', '/practice', standing);
  stub('get', '/practice/rounds/r', { ...round(items), heldBack: { answered: 1, right: 1 } });
  renderPage(<RoundPage />, { path: '/practice/rounds/:id', at: '/practice/rounds/r' });
  expect(await screen.findByRole('heading', { name: '1 of 2 right' })).toBeVisible();
});

it('opens a verified question in the playground', async () => {
  stub('post', '/practice/rounds/r/items/0/playground', { id: 'w' });
  const { user, router } = await show([marked(item(0), [0])], '?q=1');
  await user.click(screen.getByRole('button', { name: 'Open in the playground' }));
  await waitFor(() => expect(router.state.location.pathname).toBe('/playground/w'));
});

it("shows an author's edit at once", async () => {
  await show([item(0)]);
  stub(
    'get',
    '/practice/rounds/r',
    round([{ ...item(0), question: { ...item(0).question, prompt: 'Reworded?' } }]),
  );
  fakeSocket.push('labs-changed');
  expect(await screen.findByText('Reworded?')).toBeVisible();
});
