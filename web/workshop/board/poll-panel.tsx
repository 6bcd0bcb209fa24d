import { useState, type ReactElement } from 'react';
import type { PollView } from '../../../server/contract';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/dialog';
import { plural } from '../../ui/format';
import { ActionButton } from '../instructor/action-button';
import { useCommands } from '../instructor/queries';
import { PollResults } from '../poll-results';

function EndButton({ poll }: { poll: PollView }): ReactElement {
  const commands = useCommands();
  const [asking, setAsking] = useState(false);
  if (poll.phase === 'revealed')
    return (
      <ActionButton run={(commands) => commands('DELETE /workshops/:id/poll')}>End the poll</ActionButton>
    );
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        End the poll
      </Button>
      {asking && (
        <ConfirmDialog
          title="End the poll without its answer?"
          confirmLabel="End and discard"
          danger
          onConfirm={() => commands('DELETE /workshops/:id/poll')}
          onClose={() => setAsking(false)}
        >
          <p>
            This discards {plural(poll.voters, 'vote')}. A vote becomes that person’s answer in the notebook
            only when you reveal the answer.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function PollPanel({ poll, people }: { poll: PollView; people: number }): ReactElement {
  const step = {
    open: { route: 'POST /workshops/:id/poll/spread' as const, label: 'Close voting and show the spread' },
    spread: {
      route: 'POST /workshops/:id/poll/reveal' as const,
      label: poll.kind === 'predict' ? 'Reveal the real plan' : 'Reveal the answer',
    },
    revealed: undefined,
  }[poll.phase];
  return (
    <section className="side-section poll-panel" aria-label="Live poll">
      {/* Up here it stays put, and never comes under the pointer as the steps below change. */}
      <div className="row">
        <h2 className="eyebrow grow">
          Live poll · {poll.voters} of {people} voted
        </h2>
        <EndButton poll={poll} />
      </div>
      <PollResults poll={poll} explain="none" />
      {step && (
        <div>
          <ActionButton variant="primary" run={(commands) => commands(step.route)}>
            {step.label}
          </ActionButton>
        </div>
      )}
    </section>
  );
}
