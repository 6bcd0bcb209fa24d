import { useMutation } from '@tanstack/react-query';
import { Check, Eye, Lightbulb, ShieldCheck, Target } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { useServerEvent } from '../../api/use-server-event';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { plural } from '../../ui/format';
import { InlineText } from '../../ui/inline-text';
import { Markdown } from '../../ui/markdown';
import { ErrorNotice, Notice } from '../../ui/notice';
import { announce } from '../../ui/toast';
import { describeQueue } from '../../workbench/session/run-text';
import { useUnsaved, useWorkspace } from '../../workbench/session/workspace-context';
import { useRefreshLabs } from '../lab-queries';
import { CellFrame, type CellProps } from './cell-frame';
import { SolutionDialog } from './solution-dialog';
import { speakVerdict, VerdictView } from './verdict-view';

export function TaskCell({ cell, ids, state }: CellProps<'task'>): ReactElement {
  const { session } = useWorkspace();
  const refresh = useRefreshLabs();
  const result = useRef<HTMLDivElement>(null);
  const [solutionOpen, setSolutionOpen] = useState(false);
  const [queuePosition, setQueuePosition] = useState(0);
  useServerEvent(
    'check-queued',
    (event) => event.workspace === session.id && setQueuePosition(event.position),
  );
  const { hints, progress, solution, verdict } = state;
  const outdated = useUnsaved() || state.verdictOutdated;

  const check = useMutation({
    mutationFn: () => session.change(() => api('POST /labs/:lab/tasks/:task/check', ids)),
    onMutate: () => setQueuePosition(0),
    onSuccess: (given) => {
      announce(speakVerdict(given));
      return refresh();
    },
  });
  const hint = useMutation({
    mutationFn: () =>
      api('POST /labs/:lab/tasks/:task/hints', { ...ids, body: { number: hints.revealed.length + 1 } }),
    onSuccess: ({ revealed }) => {
      announce(`Hint ${revealed.length}: ${revealed.at(-1)}`);
      return refresh();
    },
  });

  useEffect(() => {
    if (check.isSuccess) result.current?.scrollIntoView({ block: 'nearest' });
  }, [check.isSuccess]);

  const status =
    progress.status === 'passed' ? (
      <Badge tone="success" icon={Check}>
        {verdict?.outcome === 'passed' && !outdated ? 'Passed' : 'Passed earlier'}
      </Badge>
    ) : (
      progress.attempts > 0 && <Badge>{plural(progress.attempts, 'attempt')}</Badge>
    );
  const hintsLeft = hints.revealed.length < hints.total;
  return (
    <CellFrame
      id="task"
      tabIndex={-1}
      className="task-cell"
      label="Task"
      icon={Target}
      tone="accent"
      status={status}
    >
      <h3>
        <InlineText>{cell.title}</InlineText>
      </h3>
      <Markdown>{cell.goal}</Markdown>
      {hints.revealed.map((text, index) => (
        <Notice key={index} tone="neutral" icon={Lightbulb}>
          <span className="eyebrow">Hint {index + 1}</span>
          <Markdown compact>{text}</Markdown>
        </Notice>
      ))}
      <div ref={result} className="stack">
        <div className="row wrap">
          <Button variant="primary" icon={ShieldCheck} busy={check.isPending} onClick={() => check.mutate()}>
            Check
          </Button>
          <span className="grow muted small">
            {check.isPending && (queuePosition > 1 ? describeQueue(queuePosition) : 'Applying a copy…')}
          </span>
          <Button
            variant="ghost"
            icon={Lightbulb}
            busy={hint.isPending}
            aria-disabled={!hintsLeft || hint.isPending}
            onClick={() => hintsLeft && hint.mutate()}
          >
            {hintsLeft ? `Hint ${hints.revealed.length + 1} of ${hints.total}` : 'No more hints'}
          </Button>
          <Button
            variant="ghost"
            icon={Eye}
            disabled={!solution.available}
            onClick={() => setSolutionOpen(true)}
          >
            {solution.available ? 'Solution' : 'Solution withheld'}
          </Button>
        </div>
        <ErrorNotice error={check.error ?? hint.error} />
        {verdict && !check.isPending && (
          <VerdictView verdict={verdict} outdated={outdated} onReveal={session.reveal} />
        )}
      </div>
      {solutionOpen && (
        <SolutionDialog
          ids={ids}
          askFirst={!solution.viewed && progress.status !== 'passed'}
          onClose={() => setSolutionOpen(false)}
        />
      )}
    </CellFrame>
  );
}
