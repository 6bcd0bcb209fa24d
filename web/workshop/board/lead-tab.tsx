import { ChartBar, ExternalLink, Users, Zap } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { BoardView, FiredEvent, GuideTask } from '../../../server/contract';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/dialog';
import { Switch } from '../../ui/field';
import { InlineText } from '../../ui/inline-text';
import { Markdown } from '../../ui/markdown';
import { Notice } from '../../ui/notice';
import { people, taskAddress } from '../format';
import { ActionButton } from '../instructor/action-button';
import { useAction, useCommands } from '../instructor/queries';

const mostNames = 8;

interface LeadProps {
  board: BoardView;
  task: GuideTask;
}

function EventControl({
  board,
  task,
  event,
}: LeadProps & { event: GuideTask['events'][number] }): ReactElement {
  const commands = useCommands();
  const [asking, setAsking] = useState(false);
  const [result, setResult] = useState<FiredEvent>();
  const fired = board.fired.some((other) => other.task === task.key && other.cell === event.cell);
  return (
    <li>
      <InlineText>{event.title}</InlineText>
      <div>
        <Button size="small" icon={Zap} onClick={() => setAsking(true)}>
          {fired ? 'Fire again, for anyone it missed' : 'Fire for everyone'}
        </Button>
      </div>
      {result && (
        <Notice tone={result.missed.length > 0 ? 'warning' : 'success'} role="status">
          It has happened for {people(result.reached)}.
          {result.missed.map(({ id, name, reason }) => (
            <p key={id}>
              Not for <bdi>{name}</bdi>: {reason}
            </p>
          ))}
        </Notice>
      )}
      {asking && (
        <ConfirmDialog
          title="Fire this event for everyone?"
          confirmLabel="Fire"
          onConfirm={async () =>
            setResult(
              await commands('POST /workshops/:id/events', { body: { task: task.key, cell: event.cell } }),
            )
          }
          onClose={() => setAsking(false)}
        >
          <p>
            <InlineText>{`“${event.title}” happens in everyone’s cloud for task ${task.number}, latecomers’ too. It waits for any command that is running.`}</InlineText>
          </p>
        </ConfirmDialog>
      )}
    </li>
  );
}

function Solutions({ board: { released, tasks }, task }: LeadProps): ReactElement {
  const action = useAction();
  const others = released.filter((key) => key !== task.key);
  return (
    <section className="side-section" aria-label="Solutions">
      <h3 className="eyebrow">
        Solutions · {released.length} of {tasks.length} released
      </h3>
      <Switch
        label={`Release the solution to ${task.number}`}
        checked={released.includes(task.key)}
        onChange={(on) =>
          action.mutate((commands) =>
            commands('PATCH /workshops/:id', { body: { released: on ? [...others, task.key] : others } }),
          )
        }
      />
      <div className="row">
        <ActionButton
          run={(commands) =>
            commands('PATCH /workshops/:id', { body: { released: tasks.map(({ key }) => key) } })
          }
        >
          Release all
        </ActionButton>
        <ActionButton run={(commands) => commands('PATCH /workshops/:id', { body: { released: [] } })}>
          Withhold all
        </ActionButton>
      </div>
    </section>
  );
}

/** Counts only those whose page has said that it moved. */
function SummonsNews({ board: { summons, people: everyone }, task }: LeadProps): ReactElement | null {
  if (summons?.task !== task.key || everyone === 0) return null;
  const { waiting } = summons;
  const names = waiting.slice(0, mostNames).map(({ name }) => name);
  if (waiting.length > mostNames) names.push(`${waiting.length - mostNames} more`);
  return (
    <Notice tone={waiting.length > 0 ? 'warning' : 'success'} role="status">
      {waiting.length === 0
        ? `Everyone has been brought to ${task.number}.`
        : `${everyone - waiting.length} of ${people(everyone)} brought to ${task.number}. The rest follow when their page is next online: ${names.join(', ')}.`}
    </Notice>
  );
}

export function LeadTab({ board, task }: LeadProps): ReactElement {
  return (
    <>
      <section className="side-section">
        <h2>
          <InlineText>{`${task.number} ${task.title}`}</InlineText>
        </h2>
        <div className="row wrap">
          <ActionButton
            variant="primary"
            icon={Users}
            run={(commands) => commands('POST /workshops/:id/summons', { body: { task: task.key } })}
          >
            Bring everyone here
          </ActionButton>
          <a className="button button-small" href={taskAddress(task)} target="_blank" rel="noreferrer">
            <ExternalLink aria-hidden />
            Open my own copy
          </a>
        </div>
        <SummonsNews board={board} task={task} />
      </section>
      {task.polls.length > 0 && (
        <section className="side-section" aria-label="Polls">
          <h3 className="eyebrow">Polls</h3>
          <ul className="plain-list side-list">
            {task.polls.map(({ cell, kind, prompt }) => (
              <li key={cell}>
                <Markdown compact>{prompt}</Markdown>
                <div>
                  <ActionButton
                    icon={ChartBar}
                    disabled={board.poll !== null && board.poll.phase !== 'revealed'}
                    run={(commands) =>
                      commands('POST /workshops/:id/poll', { body: { task: task.key, cell } })
                    }
                  >
                    Poll this {kind === 'predict' ? 'prediction' : 'question'}
                  </ActionButton>
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
      {task.events.length > 0 && (
        <section className="side-section" aria-label="Events">
          <h3 className="eyebrow">Events</h3>
          <ul className="plain-list side-list">
            {task.events.map((event) => (
              <EventControl key={`${task.key} ${event.cell}`} board={board} task={task} event={event} />
            ))}
          </ul>
        </section>
      )}
      <Solutions board={board} task={task} />
    </>
  );
}
