import { useId, type ReactElement, type ReactNode } from 'react';
import type { PollView } from '../../../server/contract';
import { CellOutput } from '../../notebook/cells/cell-output';
import { Button } from '../../ui/button';
import { ChoiceList } from '../../ui/choices';
import { Dialog } from '../../ui/dialog';
import { Markdown } from '../../ui/markdown';
import { ErrorNotice } from '../../ui/notice';
import { PollResults } from '../poll-results';
import { ExamNotice } from './exam-notice';
import { focusOnArrival } from './focus-on-arrival';
import './learner.css';
import type { Ballot } from './use-ballot';

interface PollProps {
  poll: PollView;
  vote: number[] | null;
  ballot: Ballot;
}

/** What has become of a vote, while voting is open. */
export function ballotNews({ state }: Ballot, vote: number[] | null): string | undefined {
  switch (state) {
    case 'counted':
      return 'Your vote is in. You can change it until voting closes.';
    case 'unsent':
      return vote ? 'Your change is not sent yet. Your earlier vote stands.' : 'Your choice is not sent yet.';
    case 'undelivered':
      return 'Your vote has not reached the server. This page keeps trying.';
    default:
      return undefined;
  }
}

function BallotForm({ poll, vote, ballot, promptId }: PollProps & { promptId: string }): ReactElement {
  const { state, choices } = ballot;
  const atRisk = state === 'unsent' || state === 'undelivered';
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        ballot.cast();
      }}
    >
      <ChoiceList
        options={poll.options}
        multiple={poll.multiple}
        labelledBy={promptId}
        choices={choices}
        onChange={ballot.choose}
      />
      <ErrorNotice error={ballot.refusal} />
      <div className="row">
        <Button
          type="submit"
          variant={state === 'counted' ? 'secondary' : 'primary'}
          busy={state === 'sending'}
        >
          {vote ? 'Change my vote' : 'Vote'}
        </Button>
        <span className={`small ${atRisk ? 'toned tone-warning' : 'muted'}`} role="status">
          {poll.multiple && state !== 'counted' && 'Choose all that apply. '}
          {ballotNews(ballot, vote)}
        </span>
      </div>
    </form>
  );
}

export function PollDialog({
  onClose,
  children,
  ...props
}: PollProps & { onClose: () => void; children: ReactNode }): ReactElement {
  const { poll, vote } = props;
  const promptId = useId();
  const plan = poll.key?.plan;
  return (
    <Dialog title={poll.kind === 'predict' ? 'Live poll: predict' : 'Live poll'} onClose={onClose} wide>
      {/* It opens while people type, and a space would press whichever button had the focus. */}
      <div id={promptId} className="poll-prompt" tabIndex={-1} ref={focusOnArrival}>
        <Markdown>{poll.prompt}</Markdown>
      </div>
      {poll.phase === 'open' ? (
        <BallotForm {...props} promptId={promptId} />
      ) : (
        <PollResults poll={poll} vote={vote} />
      )}
      {children}
      <ExamNotice />
      {plan && <CellOutput title={plan.command} text={plan.output} />}
    </Dialog>
  );
}
