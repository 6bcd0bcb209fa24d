import type { ReactNode } from 'react';
import './code.css';

/** Code whose flags stay whole. A browser would break after a hyphen, and part `-` from `replace`. */
export function Words({ text }: { text: string }): ReactNode {
  return text.split(/(?<!\S)(-\S+)/).map((part, index) =>
    index % 2 ? (
      <span key={index} className="code-word">
        {part}
      </span>
    ) : (
      part
    ),
  );
}
