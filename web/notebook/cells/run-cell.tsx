import { useMutation } from '@tanstack/react-query';
import { Check, Play, X } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { RunView } from '../../../server/contract';
import { api } from '../../api/client';
import { stripAnsi } from '../../ui/ansi-output';
import { Button } from '../../ui/button';
import { ErrorNotice } from '../../ui/notice';
import { useStore } from '../../ui/store';
import { Words } from '../../ui/words';
import { isUnfinished } from '../../workbench/session/run-feed';
import { describeEnd, describeQueue } from '../../workbench/session/run-text';
import { useWorkspace } from '../../workbench/session/workspace-context';
import { StopButton } from '../../workbench/stop-button';
import type { CellProps } from './cell-frame';
import { CellOutput } from './cell-output';

function Outcome({ run }: { run: RunView }): ReactElement | string {
  if (run.status === 'queued') return describeQueue(run.queuePosition);
  if (run.status === 'running') return 'Running…';
  if (run.status === 'waiting') return 'Waiting for your answer.';
  if (run.status !== 'done') return describeEnd(run) ?? '';
  if (run.exitCode === 0)
    return (
      <>
        <Check className="toned tone-success" aria-hidden />
        Finished
      </>
    );
  return (
    <>
      <X className="toned tone-danger" aria-hidden />
      Exit code {run.exitCode}
    </>
  );
}

function PromptForm({
  prompt,
  secret,
  focus,
  onAnswer,
}: {
  prompt: string;
  secret?: boolean;
  focus: boolean;
  onAnswer: (line: string) => void;
}): ReactElement {
  const [line, setLine] = useState('');
  return (
    <form
      className="run-prompt row"
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(line);
      }}
    >
      <label className="row grow mono">
        {stripAnsi(prompt).trim()}
        <input
          className="input grow"
          type={secret ? 'password' : 'text'}
          value={line}
          onChange={(event) => setLine(event.target.value)}
          autoFocus={focus}
          autoComplete="off"
          spellCheck={false}
        />
      </label>
      <Button type="submit" size="small">
        Send
      </Button>
    </form>
  );
}

export function RunCell({ cell, ids, state }: CellProps<'run'>): ReactElement {
  const { session } = useWorkspace();
  const live = useStore(session.feed.store).runs.findLast((run) => run.cell === cell.id);
  // The output stays here after `clear` has emptied the terminal.
  const [kept, setKept] = useState(live);
  if (live && live !== kept) setKept(live);
  const saved = state.runs[cell.id];
  const latest = live ?? kept ?? saved;
  const undone = saved?.undone && saved.id >= (latest?.id ?? 0);
  const run = undone ? undefined : latest;

  const button = useRef<HTMLButtonElement>(null);
  const start = useMutation({
    mutationFn: () =>
      session.run(() => api('POST /labs/:lab/tasks/:task/runs/:cell', { ...ids, cell: cell.id })),
  });
  const answer = useMutation({
    mutationFn: session.input,
    onMutate: () => button.current?.focus({ preventScroll: true }),
  });

  return (
    <div className="run-cell" data-cell={`run:${cell.id}`} data-status={run?.status}>
      <div className="run-command">
        <code className="grow">
          <Words text={cell.command} />
        </code>
        <Button
          ref={button}
          size="small"
          variant={run ? 'secondary' : 'primary'}
          icon={Play}
          aria-label={`Run ${cell.command}`}
          busy={start.isPending || isUnfinished(run)}
          onClick={() => start.mutate()}
        >
          Run
        </Button>
      </div>
      {run?.output && <CellOutput title={cell.command} text={run.output} />}
      {run?.status === 'waiting' && (
        <PromptForm
          // Each question adds to the output, and must start with an empty field.
          key={run.output.length}
          prompt={run.prompt ?? ''}
          secret={run.secret}
          focus={!start.isIdle}
          onAnswer={answer.mutate}
        />
      )}
      <div className="run-status" hidden={!run && !undone}>
        <span className="row grow" role="status">
          {run && <Outcome run={run} />}
          {undone && 'A reset or a rewind took this run back.'}
        </span>
        {isUnfinished(run) && <StopButton />}
      </div>
      <ErrorNotice error={start.error ?? answer.error} />
    </div>
  );
}
