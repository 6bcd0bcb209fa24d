import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import type { CatalogueView } from '../../server/contract';
import { labProgress, sampleLab } from '../notebook/testing/sample-lab';
import { renderPage } from '../testing/render';
import { refusal, stub } from '../testing/server';
import { fakeSocket } from '../testing/socket';
import { status } from '../workbench/testing/mock-workspace';
import { CataloguePage } from './catalogue-page';

const catalogue: CatalogueView = {
  labs: [
    { lab: sampleLab, progress: labProgress({ status: 'passed' }, { status: 'working' }) },
    {
      lab: { ...sampleLab, id: 'moves', title: 'Moves', track: 'Identity', prerequisites: ['subnets'] },
      progress: labProgress(),
    },
  ],
  continueAt: { lab: 'subnets', task: 'keep' },
  problems: [],
};

function show(reply: unknown) {
  stub('get', '/status', status);
  stub('get', '/labs', reply);
  return renderPage(<CataloguePage />);
}

it('lists labs by track, with progress and where to continue', async () => {
  show(catalogue);
  expect(await screen.findByRole('link', { name: 'Continue' })).toHaveAttribute('href', '/labs/subnets/keep');
  expect(screen.getByText('1 of 4 tasks passed')).toBeVisible();
  const track = screen.getByRole('heading', { name: 'Identity' }).closest('section')!;
  expect(track).toHaveTextContent(/Moves.*25 min.*Builds on: Subnets.*Exam objectives 3d/);
  expect(within(track).getByRole('link', { name: 'Task 2: Keep the server (not started)' })).toHaveAttribute(
    'href',
    '/labs/moves/keep',
  );
});

it('names the file, the line and the fix when an author breaks a lab', async () => {
  show(catalogue);
  await screen.findByRole('link', { name: 'Moves' });
  stub('get', '/labs', {
    ...catalogue,
    problems: [{ lab: 'mine', file: 'mine/lab.md', line: 3, message: 'No title.', fix: 'Add one.' }],
  });
  fakeSocket.push('labs-changed');
  expect((await screen.findByText('mine/lab.md:3')).parentElement).toHaveTextContent('No title. Add one.');
  expect(screen.getByRole('link', { name: 'Moves' })).toBeVisible();
});

it('can try again after a failure', async () => {
  const { user } = show(refusal(500, 'Something broke.'));
  expect(await screen.findByRole('alert')).toHaveTextContent('Something broke.');
  stub('get', '/labs', catalogue);
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('link', { name: 'Subnets' })).toBeVisible();
});
