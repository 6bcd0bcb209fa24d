import { screen, waitFor, within } from '@testing-library/react';
import { HttpResponse } from 'msw';
import { describe, expect, it } from 'vitest';
import type { RoomView, SessionView } from '../../../server/contract';
import { renderPage } from '../../testing/render';
import { refusal, stub } from '../../testing/server';
import { fakeSocket } from '../../testing/socket';
import { SignInPage } from '../instructor/sign-in-page';
import { SessionBanner } from '../shell-parts';
import { poll, room, tasks } from '../testing/samples';
import { JoinPage } from './join-page';

/** Plays the server for one learner. `tell` changes the room, and says so over the socket. */
function classroom(initial: Partial<RoomView> = {}, exam: object | null = null) {
  const state = { room: { ...room, ...initial }, visitor: undefined as SessionView | undefined, failures: 0 };
  const session = () => state.visitor ?? { role: 'learner', room: state.room };
  const change = (changed: Partial<RoomView>) => {
    state.room = { ...state.room, ...changed, now: state.room.now + 1 };
    return session();
  };
  stub('get', '/status', { mode: 'workshop' });
  stub('get', '/practice', { exams: { running: exam } });
  stub('get', '/session', () => (state.failures-- > 0 ? HttpResponse.error() : session()));
  return {
    state,
    change,
    followed: stub('put', '/session/summons', () => change({ summonsPending: false })),
    tell(changed: Partial<RoomView>) {
      change(changed);
      fakeSocket.push('room-changed');
    },
  };
}

async function show(at = '/labs') {
  const page = renderPage(<SessionBanner />, { path: '/:section/*', at });
  await screen.findByRole('region', { name: 'From your instructor', hidden: true });
  return { ...page, place: () => page.router.state.location.pathname };
}

const summons = { ...tasks[2]!, at: 5 };

describe('the join page', () => {
  const page = () =>
    renderPage(
      <>
        <SessionBanner />
        <JoinPage />
      </>,
      { path: '/join/:code?', at: '/join/BCDFGH' },
    );

  it('hears from the instructor while it says welcome', async () => {
    const { state, change, tell } = classroom();
    state.visitor = { role: 'visitor' };
    stub('post', '/session/join', () => ((state.visitor = undefined), change({})));
    const { user, router } = page();
    await user.type(await screen.findByLabelText('Your name'), 'Ada{Enter}');
    await screen.findByRole('link', { name: 'Start' });
    await screen.findByRole('region', { name: 'From your instructor' });
    tell({ announcements: [{ at: 1, text: 'Lunch' }] });
    await screen.findByText('Lunch');
    tell({ summons, summonsPending: true });
    await waitFor(() => expect(router.state.location.pathname).toBe('/labs/rename/ecs'));
  });

  it.each([
    ['removed', /removed you/, 'Join a workshop'],
    ['deleted', /deleted the workshop/, 'Join a workshop'],
    ['new-code', /new recovery code/, 'Get your work back'],
  ] as const)('says why someone was signed out: %s', async (signedOut, message, heading) => {
    classroom().state.visitor = { role: 'visitor', signedOut };
    page();
    expect(await screen.findByRole('alert')).toHaveTextContent(message);
    expect(screen.getByRole('heading')).toHaveTextContent(heading);
  });
});

describe('following the room', () => {
  it('follows a summons that came while no page was open, once', async () => {
    const { followed } = classroom({ summons, summonsPending: true });
    const first = await show();
    await waitFor(() => expect(followed).toEqual([{ at: 5 }]));
    expect(first.place()).toBe('/labs/rename/ecs');
    first.unmount();
    expect((await show()).place()).toBe('/labs');
  });

  it('gets a poll through any number of failed requests', async () => {
    const { state, tell } = classroom();
    await show();
    state.failures = 4;
    tell({ poll });
    expect(await screen.findByRole('dialog')).toHaveTextContent('What will it do?');
  });

  it.each([
    ['after a fault', 500, 2],
    ['not after a refusal', 403, 1],
  ])('asks again when the room changes: %s', async (_, status, times) => {
    const { tell } = classroom();
    const asked = stub('post', '/session/instructor', refusal(status, 'Not this time'));
    renderPage(
      <>
        <SessionBanner />
        <SignInPage />
      </>,
    );
    await screen.findByRole('region', { name: 'From your instructor', hidden: true });
    await screen.findByText('Not this time');
    tell({ announcements: [{ at: 1, text: 'Lunch' }] });
    await screen.findByText('Lunch');
    await screen.findByText('Not this time');
    await waitFor(() => expect(asked).toHaveLength(times));
  });

  it("says that a mock exam's clock runs on, through a poll and after a summons", async () => {
    const { tell } = classroom({}, { id: 'exam', remainingMs: 600_000 });
    await show('/practice/exams/exam');
    tell({ poll });
    await within(await screen.findByRole('dialog')).findByText(/clock is still running/);
    tell({ poll: null, summons, summonsPending: true });
    expect(await screen.findByRole('link', { name: 'Back to the exam' })).toHaveAttribute(
      'href',
      '/practice/exams/exam',
    );
  });

  it('leaves a lab that has been taken away, and says why', async () => {
    const { tell } = classroom();
    const { place } = await show('/labs/rename/ecs');
    tell({ removedLabs: ['rename'] });
    await screen.findByText(/taken that lab out/);
    expect(place()).toBe('/labs/subnet/move');
  });

  it('shows every announcement and notice, and dismisses one alone', async () => {
    const announcements = [5, 4, 3, 2, 1].map((at) => ({ at, text: `News ${at}` }));
    const { change } = classroom({ announcements, notices: [{ id: 1, at: 1, text: 'News of a reset' }] });
    stub('delete', '/session/announcements/4', () => change({ dismissed: [4] }));
    const { user } = await show();
    await user.click(screen.getAllByRole('button', { name: 'Dismiss' })[2]!);
    await waitFor(() =>
      expect(screen.getAllByText(/^News/).map(({ textContent }) => textContent.slice(5, 7))).toEqual([
        'of',
        '5',
        '3',
        '2',
        '1',
      ]),
    );
  });
});

describe('a vote', () => {
  const closed = { ...poll, phase: 'spread' as const, spread: [1, 1] };
  async function choose(press?: string) {
    const page = await show();
    await page.user.click(await screen.findByRole('radio', { name: 'Replace it' }));
    if (press) await page.user.click(screen.getByRole('button', { name: press }));
    return page;
  }

  it('that is refused as voting closes is said not to count', async () => {
    const { change } = classroom({ poll });
    stub('put', '/session/vote', () => (change({ poll: closed }), refusal(409, 'Voting has closed.')));
    await choose('Vote');
    await screen.findByText('Voting closed before your vote was sent, so it was not counted.');
  });

  it('that is made offline is sent when it can be, even after a reload', async () => {
    const { change } = classroom({ poll });
    stub('put', '/session/vote', () => HttpResponse.error());
    const { unmount } = await choose('Vote');
    await screen.findByText(/has not reached the server/);
    unmount();
    await show();
    await screen.findByText(/has not reached the server/);
    const sent = stub('put', '/session/vote', () => change({ vote: [1] }));
    await screen.findByText(/Your vote is in/);
    expect(sent).toEqual([{ poll: 'poll', choices: [1] }]);
  });

  it('that is changed but not sent says so, also once its dialog is shut and once voting closes', async () => {
    const { tell } = classroom({ poll, vote: [0] });
    const { user } = await choose();
    await screen.findByText(/Your change is not sent yet/);
    await user.keyboard('{Escape}');
    expect(screen.getByText(/A poll is open/)).toHaveTextContent('Your change is not sent yet');
    tell({ poll: closed });
    expect(await screen.findByRole('alert')).toHaveTextContent('not counted. Your earlier vote stands.');
    tell({ poll: null, vote: null });
    await screen.findByText('The last poll ended before your choice was counted.');
  });
});
