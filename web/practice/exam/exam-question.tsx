import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import type { RoundItem } from '../../../server/contract';
import { Button } from '../../ui/button';
import { toggleChoice } from '../../ui/choices';
import { announce } from '../../ui/toast';
import { AskBar, AskFrame } from '../ask-frame';
import { Question } from '../question';
import type { Change } from './use-exam-sheet';

interface ExamQuestionProps {
  exam: string;
  item: RoundItem;
  count: number;
  onChange: (change: Change) => void;
  onMove: (place: number) => void;
}

export function ExamQuestion({ exam, item, count, onChange, onMove }: ExamQuestionProps): ReactElement {
  const { position, question, choices, flagged } = item;
  const label = `Question ${position + 1} of ${count}`;
  const next = (): void => onMove(position + 1);
  const previous = (): void => onMove(position - 1);

  function flag(): void {
    onChange({ flagged: !flagged });
    announce(flagged ? 'Flag removed.' : 'Flagged.');
  }

  return (
    <AskFrame
      label={label}
      optionCount={item.withheld ? 0 : question.options.length}
      onDigit={(index) => onChange({ choices: toggleChoice(choices, index, question.choose > 1) })}
      keys={{ enter: next, n: next, p: previous, f: flag, r: () => onMove(count) }}
    >
      <div className="row">
        <h2 className="ask-title grow">{label}</h2>
        <Button size="small" className="exam-flag" icon={Flag} aria-pressed={flagged} onClick={flag}>
          {flagged ? 'Flagged' : 'Flag'}
        </Button>
      </div>
      <Question round={exam} item={item} onChange={(chosen) => onChange({ choices: chosen })} />
      <AskBar
        shortcuts={[
          [`1–${question.options.length}`, 'choose'],
          ['Enter', 'next'],
          ['P', 'previous'],
          ['F', 'flag'],
          ['R', 'review'],
        ]}
      >
        {position > 0 && (
          <Button repeatable onClick={previous}>
            Previous
          </Button>
        )}
        <Button repeatable variant="primary" onClick={next}>
          {position + 1 < count ? 'Next' : 'Review your answers'}
        </Button>
      </AskBar>
    </AskFrame>
  );
}
