import type { ReactElement } from 'react';
import type { Tone } from './badge';

interface ProgressBarProps {
  label: string;
  value: number;
  max: number;
  tone?: Tone;
}

export function ProgressBar({ label, value, max, tone = 'accent' }: ProgressBarProps): ReactElement {
  return (
    <div
      className={`progress tone-${tone}`}
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <div style={{ width: `${max > 0 ? (100 * value) / max : 0}%` }} />
    </div>
  );
}
