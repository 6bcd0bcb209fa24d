import type { ReactNode } from 'react';
import './code.css';

/** A word too long for its line must break somewhere, but not in the flag's name. */
function flagOf(word: string): string {
  return /^[\w-]{1,24}/.exec(word)?.[0] ?? '';
}

/** Code whose flags stay whole. A browser would break after a hyphen, and part `-` from `replace`. */
export function Words({ text }: { text: string }): ReactNode {
  return text.split(/(?<!\S)(-\S+)/).map((part, index) =>
    index % 2 ? (
      <span key={index} className="code-word">
        <span className="code-flag">{flagOf(part)}</span>
        {part.slice(flagOf(part).length)}
      </span>
    ) : (
      part
    ),
  );
}
