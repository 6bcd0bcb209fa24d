import type { ReactElement } from 'react';
import type { SourceLocation } from '../../server/contract';
import { formatLocation } from '../../server/plan';

export type Reveal = (location: SourceLocation) => void;

/** A file and line, which opens in the editor where there is one. */
export function SourceLink({
  location,
  onReveal,
}: {
  location?: SourceLocation;
  onReveal?: Reveal;
}): ReactElement | null {
  if (!location) return null;
  const text = formatLocation(location);
  if (!onReveal) return <span className="source-link mono">{text}</span>;
  return (
    <button
      type="button"
      className="source-link mono"
      aria-label={`Go to ${text}`}
      onClick={() => onReveal(location)}
    >
      {text}
    </button>
  );
}
