import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PollView } from '../../server/contract';
import { Markdown } from '../ui/markdown';
import './workshop.css';

interface PollResultsProps {
  poll: PollView;
  /** The reader's own choices. */
  vote?: number[] | null;
  /** Which options to explain, once the key is out. */
  explain?: 'all' | 'right' | 'none';
}

/** A poll's options, with as much of the spread and the key as the server has given. */
export function PollResults({ poll, vote, explain = 'all' }: PollResultsProps): ReactElement {
  return (
    <ol className="plain-list poll-results">
      {poll.options.map((text, index) => {
        const votes = poll.spread?.[index];
        const marked = poll.key?.options[index];
        const tone = !marked ? 'accent' : marked.correct ? 'success' : 'neutral';
        const share = Math.round((100 * (votes ?? 0)) / Math.max(1, poll.voters));
        return (
          <li key={index} className={`poll-option tone-${tone}`}>
            <span className="poll-bar" style={{ width: `${share}%` }} />
            <span className="poll-letter">
              {marked?.correct ? <Check role="img" aria-label="Right:" /> : String.fromCharCode(65 + index)}
            </span>
            <div className="grow">
              <Markdown compact>{text}</Markdown>
              {marked && (explain === 'all' || (explain === 'right' && marked.correct)) && (
                <div className="poll-why">
                  <Markdown compact>{marked.why}</Markdown>
                </div>
              )}
            </div>
            {vote?.includes(index) && <span className="poll-yours">Your vote</span>}
            {votes !== undefined && (
              <span className="poll-count">
                <strong>{votes}</strong> {share}%
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
