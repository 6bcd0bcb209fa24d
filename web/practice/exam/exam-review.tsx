import { Check, Ellipsis, Flag } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { RoundItem } from '../../../server/contract';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/dialog';
import { plural } from '../../ui/format';
import { FocusedHeading } from '../focused-heading';

export function stateOf({ choices, question }: RoundItem): 'blank' | 'incomplete' | 'answered' {
  return choices.length === 0 ? 'blank' : choices.length === question.choose ? 'answered' : 'incomplete';
}

const stateWords = { blank: 'not answered', incomplete: 'wrong number of answers', answered: 'answered' };

interface ExamReviewProps {
  items: RoundItem[];
  onMove: (place: number) => void;
  onFinish: () => Promise<void>;
  onAbandon: () => Promise<void>;
}

export function ExamReview({ items, onMove, onFinish, onAbandon }: ExamReviewProps): ReactElement {
  const [asking, setAsking] = useState<'finish' | 'abandon'>();
  const open = items.filter((item) => stateOf(item) !== 'answered');
  const flagged = items.filter((item) => item.flagged);
  const close = (): void => setAsking(undefined);
  const jumps = [
    { label: 'First unanswered', to: open[0] },
    { label: 'First flagged', to: flagged[0] },
  ];
  return (
    <section className="card stack">
      <div>
        <FocusedHeading>Review your answers</FocusedHeading>
        <p className="muted">
          {items.length - open.length} answered, {open.length} to go, {flagged.length} flagged.
        </p>
      </div>
      <div className="row wrap">
        <Button variant="primary" onClick={() => setAsking('finish')}>
          Finish the exam
        </Button>
        {jumps.map(
          ({ label, to }) =>
            to && (
              <Button key={label} onClick={() => onMove(to.position)}>
                {label}
              </Button>
            ),
        )}
        <Button variant="ghost" onClick={() => setAsking('abandon')}>
          Abandon
        </Button>
      </div>
      <ol className="plain-list exam-grid">
        {items.map((item) => {
          const state = stateOf(item);
          const number = item.position + 1;
          return (
            <li key={number}>
              <button
                type="button"
                className={`exam-cell exam-cell-${state}`}
                aria-label={`Question ${number}, ${stateWords[state]}${item.flagged ? ', flagged' : ''}`}
                onClick={() => onMove(item.position)}
              >
                {number}
                {state === 'answered' && <Check aria-hidden />}
                {state === 'incomplete' && <Ellipsis aria-hidden />}
                {item.flagged && <Flag className="exam-cell-flag" aria-hidden />}
              </button>
            </li>
          );
        })}
      </ol>
      <p className="row wrap muted small exam-legend" aria-hidden>
        <Check /> answered <Ellipsis /> too few or too many answers <Flag /> flagged
      </p>
      {asking === 'finish' && (
        <ConfirmDialog
          title="Finish the exam?"
          confirmLabel="Finish and mark"
          onConfirm={onFinish}
          onClose={close}
        >
          <p>
            {open.length > 0 &&
              `${plural(open.length, 'question')} without a whole answer will count as wrong. `}
            You cannot change an answer afterwards.
          </p>
        </ConfirmDialog>
      )}
      {asking === 'abandon' && (
        <ConfirmDialog
          danger
          title="Abandon the exam?"
          confirmLabel="Abandon it"
          onConfirm={onAbandon}
          onClose={close}
        >
          <p>Its answers are thrown away unmarked, and it does not count in your trend.</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
