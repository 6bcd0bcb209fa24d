import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactElement } from 'react';
import type { DrillOutcome, DrillResult, DrillView } from '../../server/contract';
import { api } from '../api/client';
import { PlanPanel } from '../plan/plan-panel';
import { AnsiOutput } from '../ui/ansi-output';
import { Button } from '../ui/button';
import { ChoiceList, MarkedChoices } from '../ui/choices';
import { InlineText } from '../ui/inline-text';
import { ErrorNotice, Notice } from '../ui/notice';
import { announce } from '../ui/toast';
import { AskBar, AskFrame } from './ask-frame';
import { DrillEdit } from './drill-edit';
import { PlaygroundButton } from './playground-button';
import { ResultBadge } from './question';

const outcomes: { id: DrillOutcome; word: string; means: string }[] = [
  { id: 'update', word: 'Update', means: 'changed in place' },
  { id: 'replace', word: 'Replace', means: 'destroyed and created again at one address' },
  { id: 'destroy', word: 'Destroy', means: 'deleted, and not created again at its address' },
  { id: 'keep', word: 'Nothing', means: 'left as it is with no error, though state may move or forget it' },
  {
    id: 'refuse',
    word: 'Error',
    means: 'Terraform rejects the plan, or the apply fails and leaves it untouched',
  },
];

function optionFor({ word, means }: (typeof outcomes)[number]): string {
  return `**${word}**: ${means}`;
}

const options = outcomes.map(optionFor);

/** Only the prediction and the outcome, which leaves room for the plan. */
function Verdict({ result: { prediction, outcome } }: { result: DrillResult }): ReactElement {
  const shown = outcomes.filter(({ id }) => id === prediction || id === outcome);
  return (
    <MarkedChoices
      options={shown.map(optionFor)}
      choices={[shown.findIndex(({ id }) => id === prediction)]}
      marks={shown.map(({ id }) => ({ correct: id === outcome, why: '' }))}
    />
  );
}

function Errors({ output }: { output: string }): ReactElement {
  return <AnsiOutput text={output.slice(Math.max(0, output.indexOf('╷'))).trim()} />;
}

function Account({ result }: { result: DrillResult }): ReactElement {
  const { explained, output, outcome, failedApply } = result;
  const refused = outcome === 'refuse' && !failedApply;
  return (
    <div className="stack">
      {failedApply && (
        <>
          <h3>Why the apply failed</h3>
          <Errors output={failedApply} />
        </>
      )}
      <h3>What Terraform {refused ? 'said' : 'planned'}</h3>
      {refused && <Errors output={output} />}
      {explained && (
        <div className="drill-plan">
          <PlanPanel view={explained} rawText={output} />
        </div>
      )}
    </div>
  );
}

interface DrillProps {
  drill: DrillView;
  seed: string;
  kind?: string;
  onNext: () => void;
}

export function Drill({ drill, seed, kind, onNext }: DrillProps): ReactElement {
  const id = useId();
  const [choices, setChoices] = useState<number[]>([]);
  const answer = useMutation({
    mutationFn: () => {
      const prediction = outcomes[choices[0] ?? -1]?.id;
      if (!prediction) throw new Error('Choose one answer.');
      return api('POST /practice/drills/:seed/answer', { seed, query: { kind }, body: { prediction } });
    },
    onSuccess: ({ outcome, prediction }) => {
      const word = outcomes.find((candidate) => candidate.id === outcome)?.word;
      announce(outcome === prediction ? 'Correct.' : `Not quite. The answer is: ${word}`);
    },
  });
  const result = answer.data ?? drill.result;
  const { correct, total } = (result ?? drill).record;

  function change(next: number[]): void {
    if (answer.isPending) return;
    answer.reset();
    setChoices(next);
  }

  function proceed(): void {
    if (result) onNext();
    else if (!answer.isPending) answer.mutate();
  }

  return (
    <AskFrame
      label={`Drill ${seed}`}
      stage={String(Boolean(result))}
      optionCount={result ? 0 : options.length}
      onDigit={(index) => change([index])}
      keys={{ enter: proceed }}
    >
      <div className="row wrap">
        <h2 className="ask-title grow">Drill {seed}</h2>
        {total > 0 && (
          <span className="muted small">
            {correct} of {total} right so far
          </span>
        )}
      </div>
      <div className="question question-split drill">
        <DrillEdit drill={drill} />
        <div className="stack">
          <p id={id} className="prose">
            <InlineText>
              {`The code was applied, and then edited as shown. What does the next apply do to the existing \`${drill.address}\`?`}
            </InlineText>
          </p>
          {result ? (
            <>
              <Verdict result={result} />
              {result.repeated && (
                <p className="muted small">
                  You have answered this drill before. Only your first prediction counts.
                </p>
              )}
              {result.surprise && <Notice tone="warning">{result.surprise}</Notice>}
              <Notice>
                <InlineText>{result.lesson}</InlineText>
              </Notice>
              <Account result={result} />
              <div className="row">
                <PlaygroundButton
                  build={() => api('POST /practice/drills/:seed/playground', { seed, query: { kind } })}
                />
              </div>
            </>
          ) : (
            <ChoiceList
              numbered
              options={options}
              choices={choices}
              multiple={false}
              labelledBy={id}
              onChange={change}
            />
          )}
        </div>
      </div>
      <AskBar
        shortcuts={[
          ...(result ? [] : [[`1–${options.length}`, 'choose']]),
          ['Enter', result ? 'go on' : 'run the plan'],
        ]}
      >
        <ErrorNotice error={answer.error} />
        {result ? (
          <ResultBadge correct={result.outcome === result.prediction} />
        ) : (
          <Button repeatable onClick={onNext}>
            Skip
          </Button>
        )}
        <Button variant="primary" busy={answer.isPending} onClick={proceed}>
          {result ? 'Next drill' : 'Run the plan'}
        </Button>
      </AskBar>
    </AskFrame>
  );
}
