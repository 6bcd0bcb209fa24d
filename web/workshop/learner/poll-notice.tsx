import { ChartBar, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { PollView, RoomView } from '../../../server/contract';
import { Button, IconButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { ballotNews, PollDialog } from './poll-dialog';
import { useBallot } from './use-ballot';

const pollNews: Record<PollView['phase'], string> = {
  open: 'A poll is open.',
  spread: 'Voting has closed.',
  revealed: 'The poll’s answer is out.',
};

function lostVote({ poll, vote }: RoomView): string {
  if (!poll || poll.phase === 'open') return 'The last poll ended before your choice was counted.';
  return vote
    ? 'Voting closed before your change was sent, so it was not counted. Your earlier vote stands.'
    : 'Voting closed before your vote was sent, so it was not counted.';
}

/** The poll opens by itself at each new phase. The ballot outlasts both its dialog and the poll. */
export function PollNotice({ room }: { room: RoomView }): ReactElement {
  const { poll, vote } = room;
  const ballot = useBallot(room);
  const [closedAt, setClosedAt] = useState<string>();
  const stage = poll ? `${poll.id} ${poll.phase}` : undefined;
  const asking = poll && closedAt !== stage;
  const loss = ballot.state === 'lost' && (
    <Notice
      tone="warning"
      role="alert"
      action={<IconButton icon={X} label="Dismiss" onClick={ballot.forget} />}
    >
      {lostVote(room)}
    </Notice>
  );
  return (
    <>
      {poll && (
        <Notice
          tone="read"
          icon={ChartBar}
          action={
            <Button size="small" onClick={() => setClosedAt(undefined)}>
              Show the poll
            </Button>
          }
        >
          {pollNews[poll.phase]} {!asking && poll.phase === 'open' && ballotNews(ballot, vote)}
        </Notice>
      )}
      {asking ? (
        <PollDialog key={poll.id} poll={poll} vote={vote} ballot={ballot} onClose={() => setClosedAt(stage)}>
          {loss}
        </PollDialog>
      ) : (
        loss
      )}
    </>
  );
}
