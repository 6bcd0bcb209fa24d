import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { RoundItem } from '../../server/contract';
import { api } from '../api/client';
import { Button } from '../ui/button';
import { toggleChoice } from '../ui/choices';
import { ErrorNotice } from '../ui/notice';
import { announce } from '../ui/toast';
import { AskBar, AskFrame } from './ask-frame';
import { Question, ResultBadge, VerifiedBadge } from './question';

interface RoundQuestionProps {
  round: string;
  item: RoundItem;
  place: number;
  count: number;
  onMarked: (item: RoundItem) => void;
  onMove: (place: number) => void;
}

/** A question that is marked as soon as it is answered. */
export function RoundQuestion({
  round,
  item,
  place,
  count,
  onMarked,
  onMove,
}: RoundQuestionProps): ReactElement {
  const { question, result } = item;
  const { options, choose, objective } = question;
  const [choices, setChoices] = useState<number[]>([]);
  const answer = useMutation({
    mutationFn: () => {
      if (choices.length !== choose)
        throw new Error(choose === 1 ? 'Choose one answer.' : `Choose ${choose} answers.`);
      return api('POST /practice/rounds/:id/items/:position/answer', {
        id: round,
        position: item.position,
        body: { choices },
      });
    },
    onSuccess: (marked) => {
      const right = options.filter((_, index) => marked.result?.marking.options[index]?.correct);
      announce(marked.result?.correct ? 'Correct.' : `Not quite. The answer is: ${right.join('; ')}`);
      onMarked(marked);
    },
  });
  const isOpen = !result && !item.withheld;

  function change(next: number[]): void {
    if (answer.isPending) return;
    answer.reset();
    setChoices(next);
  }

  function proceed(): void {
    if (!isOpen) onMove(place + 1);
    else if (!answer.isPending) answer.mutate();
  }

  const label = `Question ${place + 1} of ${count}`;
  return (
    <AskFrame
      label={label}
      stage={String(isOpen)}
      optionCount={isOpen ? options.length : 0}
      onDigit={(index) => change(toggleChoice(choices, index, choose > 1))}
      keys={{ enter: proceed, p: () => onMove(place - 1) }}
    >
      <div className="row wrap">
        <h2 className="ask-title">{label}</h2>
        <span className="muted small ask-objective">
          {objective.id} {objective.title}
        </span>
        <VerifiedBadge question={question} />
      </div>
      <Question round={round} item={isOpen ? { ...item, choices } : item} onChange={change} />
      <AskBar
        shortcuts={[
          ...(isOpen ? [[`1–${options.length}`, 'choose']] : []),
          ['Enter', isOpen ? 'check' : 'go on'],
          ['P', 'previous'],
        ]}
      >
        {isOpen && <ErrorNotice error={answer.error} />}
        {result && <ResultBadge correct={result.correct} />}
        {place > 0 && (
          <Button repeatable onClick={() => onMove(place - 1)}>
            Previous
          </Button>
        )}
        <Button repeatable={!isOpen} variant="primary" busy={answer.isPending} onClick={proceed}>
          {isOpen ? 'Check' : place + 1 < count ? 'Next' : 'See results'}
        </Button>
      </AskBar>
    </AskFrame>
  );
}
