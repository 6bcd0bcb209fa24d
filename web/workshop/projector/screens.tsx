import { QRCodeSVG } from 'qrcode.react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import type { Attempt, PollView, ProjectorView } from '../../../server/contract';
import { VerdictView } from '../../notebook/cells/verdict-view';
import { ActionBadge } from '../../ui/action-badge';
import { AnsiOutput } from '../../ui/ansi-output';
import { DiffView } from '../../ui/diff-view';
import { InlineText } from '../../ui/inline-text';
import { Markdown } from '../../ui/markdown';
import { ProgressBar } from '../../ui/progress-bar';
import { people as countPeople } from '../format';
import { PollResults } from '../poll-results';

const shownTasks = 5;
const shownMistakes = 3;
const countedActions = ['replace', 'delete', 'create', 'update', 'move'] as const;

/** A browser assumes http:// for a bare address, but not https://. */
export function typed(address: string): string {
  return address.replace(/^http:\/\//, '');
}

/** On a machine with several networks, the instructor picks the room's. */
export function useAddress({ addresses }: ProjectorView): [string, (address: string) => void] {
  const [search, setSearch] = useSearchParams();
  const address = addresses.find((candidate) => candidate === search.get('address')) ?? addresses[0] ?? '';
  return [address, (chosen) => setSearch({ address: chosen }, { replace: true })];
}

export function JoinScreen({ view }: { view: ProjectorView }): ReactElement {
  const [address, setAddress] = useAddress(view);
  return (
    <div className="screen screen-join">
      <div className="grow">
        <h2>Open a browser at</h2>
        <p className="join-address">{typed(address)}</p>
        {view.addresses.length > 1 && (
          <select
            className="input projector-tools"
            aria-label="The address to show"
            value={address}
            onChange={(event) => setAddress(event.target.value)}
          >
            {view.addresses.map((option) => (
              <option key={option}>{option}</option>
            ))}
          </select>
        )}
        <h2>and type the code</h2>
        <p className="join-letters">
          <span>{view.code.slice(0, 3)}</span>
          <span>{view.code.slice(3)}</span>
        </p>
        <p className="join-count">
          {view.people === 0 ? 'Nobody has joined yet.' : `${countPeople(view.people)} joined.`}
          {!view.joiningOpen && <strong> Joining is closed.</strong>}
        </p>
      </div>
      <QRCodeSVG
        value={`${address}/join/${view.code}`}
        marginSize={3}
        level="M"
        title="A QR code of the link to join"
      />
    </div>
  );
}

export function ProgressScreen({ view }: { view: ProjectorView }): ReactElement {
  const { tasks, people, current } = view;
  const position = tasks.findIndex(({ key }) => key === current?.key);
  const first = Math.max(0, Math.min(position - 2, tasks.length - shownTasks));
  const share = (count: number): string => `${(100 * count) / Math.max(1, people)}%`;
  return (
    <div className="screen">
      <section className="grow" tabIndex={0} aria-label="Progress">
        <h2>Passed, of {countPeople(people)}</h2>
        <ol className="plain-list room-progress">
          {tasks.slice(first, first + shownTasks).map(({ key, number, title, passed, working }) => (
            <li key={key} aria-current={key === current?.key ? 'step' : undefined}>
              <span className="muted">{number}</span>
              <span className="truncate">
                <InlineText>{title}</InlineText>
              </span>
              <span className="muted small">{working > 0 && `${working} working`}</span>
              <strong>{passed}</strong>
              <span className="room-bar">
                <span style={{ width: share(passed) }} />
                <span style={{ width: share(working) }} />
              </span>
            </li>
          ))}
        </ol>
      </section>
      {view.mistakes.length > 0 && (
        <section className="room-mistakes">
          <h2>What the checks say</h2>
          {view.mistakes.slice(0, shownMistakes).map(({ id, task, sentence }) => (
            <p key={id} className="card">
              <span className="eyebrow">Task {tasks.find(({ key }) => key === task)?.number}</span>
              <InlineText>{sentence}</InlineText>
            </p>
          ))}
        </section>
      )}
    </div>
  );
}

function RealPlan({ command, output }: { command: string; output: string }): ReactElement {
  const box = useRef<HTMLPreElement>(null);
  // A plan opens with lines of refreshing, which would fill the screen.
  useEffect(() => {
    const parts = [...(box.current?.children ?? [])];
    const first = (pattern: RegExp): Element | undefined =>
      parts.find((part) => pattern.test(part.textContent));
    (first(/# forces replacement/) ?? first(/^\s*# /) ?? parts.at(-1))?.scrollIntoView({ block: 'center' });
  }, [output]);
  return (
    <section className="real-plan">
      <h2>
        <code>{command}</code>
      </h2>
      {/* Terraform pads names to line up each `=`, which at this size would wrap every line. */}
      <AnsiOutput ref={box} text={output.trim().replace(/ {2,}= /g, ' = ')} />
    </section>
  );
}

export function PollScreen({ poll, people }: { poll: PollView; people: number }): ReactElement {
  const plan = poll.key?.plan;
  return (
    <div className={`screen screen-poll ${plan ? 'with-plan' : ''}`}>
      <section className="grow" tabIndex={0} aria-label="The poll">
        <Markdown compact>{poll.prompt}</Markdown>
        <PollResults poll={poll} explain="right" />
        {poll.phase === 'open' && (
          <div className="row poll-turnout">
            <span>
              Vote on your screen. <strong>{poll.voters}</strong> of {people} have voted
            </span>
            <ProgressBar label="Votes" value={poll.voters} max={people} />
          </div>
        )}
      </section>
      {plan && <RealPlan {...plan} />}
    </div>
  );
}

export function AttemptScreen({
  attempt: { task, files, plan, verdict, verdictOutdated },
}: {
  attempt: Attempt;
}): ReactElement {
  const actions = countedActions.filter((action) => plan && plan[action] > 0);
  const rules = verdict?.rules.filter(({ status }) => status === 'failed') ?? [];
  return (
    <div className="screen screen-attempt">
      <section className="grow" tabIndex={0} aria-label="The changes">
        <h2>
          <InlineText>{`Someone’s attempt at ${task.number} ${task.title}`}</InlineText>
        </h2>
        {files.length === 0 && <p>The code is as it was at the start.</p>}
        {files.map((file, index) => (
          <DiffView key={index} {...file} />
        ))}
      </section>
      {(plan ?? verdict) && (
        <section className="attempt-outcome" tabIndex={0} aria-label="The outcome">
          {plan && (
            <>
              <h2>Their last plan</h2>
              <p className="row wrap">
                {actions.length === 0 && 'No objects to create, change or destroy'}
                {actions.map((action) => (
                  <ActionBadge key={action} action={action} count={plan[action]} />
                ))}
              </p>
            </>
          )}
          {verdict && (
            <>
              <h2>Their last check</h2>
              <VerdictView verdict={{ ...verdict, rules }} outdated={verdictOutdated} />
            </>
          )}
        </section>
      )}
    </div>
  );
}
