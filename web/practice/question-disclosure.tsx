import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { QuestionView } from '../../server/contract';
import { InlineText } from '../ui/inline-text';
import { gistOf } from './format';
import { VerifiedBadge } from './question';

interface QuestionDisclosureProps {
  number: number;
  question: QuestionView;
  badges: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** One line of a list of questions. Its body is drawn only while it is open. */
export function QuestionDisclosure(props: QuestionDisclosureProps): ReactElement {
  const { number, question, badges, startsOpen = false, children } = props;
  const [open, setOpen] = useState(startsOpen);
  return (
    <li>
      <details className="question-row" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <ChevronRight aria-hidden />
          <span className="muted question-number">{number}</span>
          <span className="grow truncate">
            <InlineText>{gistOf(question.prompt)}</InlineText>
          </span>
          {badges}
        </summary>
        {open && (
          <div className="stack">
            <p className="row wrap muted small">
              {question.objective.id} {question.objective.title}
              <VerifiedBadge question={question} />
            </p>
            {children}
          </div>
        )}
      </details>
    </li>
  );
}
