import { Check, X } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import type { MarkedOption } from '../../server/contract';
import './choices.css';
import { Markdown } from './markdown';

/** The choices after a press on one option. */
export function toggleChoice(choices: number[], index: number, multiple: boolean): number[] {
  if (!multiple) return [index];
  return choices.includes(index) ? choices.filter((other) => other !== index) : [...choices, index];
}

interface ChoicesProps {
  /** Markdown. */
  options: string[];
  choices: number[];
}

interface ChoiceListProps extends ChoicesProps {
  multiple: boolean;
  /** The id of the question's text. */
  labelledBy: string;
  /** Shows the digit that picks each option. */
  numbered?: boolean;
  onChange: (choices: number[]) => void;
}

export function ChoiceList(props: ChoiceListProps): ReactElement {
  const { options, choices, multiple, labelledBy, numbered = false, onChange } = props;
  const name = useId();
  return (
    <fieldset className="choices" aria-labelledby={labelledBy}>
      {options.map((text, index) => (
        <label key={index} className="choice">
          <input
            type={multiple ? 'checkbox' : 'radio'}
            name={name}
            checked={choices.includes(index)}
            onChange={() => onChange(toggleChoice(choices, index, multiple))}
          />
          <div className="grow">
            <Markdown compact>{text}</Markdown>
          </div>
          {numbered && <kbd aria-hidden>{index + 1}</kbd>}
        </label>
      ))}
    </fieldset>
  );
}

interface MarkedChoicesProps extends ChoicesProps {
  marks: MarkedOption[];
  /** Goes below an option's explanation. */
  footer?: (index: number) => ReactNode;
}

export function MarkedChoices({ options, choices, marks, footer }: MarkedChoicesProps): ReactElement {
  return (
    <ul className="plain-list choices">
      {options.map((text, index) => {
        const { correct = false, why = '' } = marks[index] ?? {};
        const chosen = choices.includes(index);
        const Mark = correct ? Check : X;
        return (
          <li
            key={index}
            className={`choice choice-marked tone-${correct ? 'success' : chosen ? 'danger' : 'neutral'}`}
          >
            <Mark className="toned" role="img" aria-label={correct ? 'Right:' : 'Wrong:'} />
            <div className="grow">
              <Markdown compact>{text}</Markdown>
              <div className="muted small">
                <Markdown compact>{why}</Markdown>
              </div>
              {footer?.(index)}
            </div>
            {chosen && <span className="choice-yours">Your answer</span>}
          </li>
        );
      })}
    </ul>
  );
}
