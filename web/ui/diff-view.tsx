import { structuredPatch, type StructuredPatchHunk } from 'diff';
import { Fragment, useMemo, type ReactElement } from 'react';
import { Badge } from './badge';
import { Highlighted } from './code-block';
import { languageOf } from './highlight';

export interface DiffViewProps {
  path: string;
  /** Null when the file does not exist on that side. */
  before: string | null;
  after: string | null;
  /** How many unchanged lines to show around a change. */
  context?: number;
  /** Unchanged lines to leave out, by their number in `after`. A run of them shows as one gap. */
  folded?: ReadonlySet<number>;
}

function linesOf(hunk: StructuredPatchHunk): { sign: string; text: string; number?: number }[] {
  let next = hunk.newStart;
  return hunk.lines
    .filter((line) => !line.startsWith('\\'))
    .map((line) => ({
      sign: line.charAt(0),
      text: line.slice(1),
      number: line.startsWith('-') ? undefined : next++,
    }));
}

function Gap(): ReactElement {
  return <span className="diff-gap">⋯</span>;
}

export function DiffView({ path, before, after, context = 3, folded }: DiffViewProps): ReactElement {
  const hunks = useMemo(
    () =>
      structuredPatch(path, path, before ?? '', after ?? '', '', '', { context, stripTrailingCr: true })
        .hunks,
    [path, before, after, context],
  );
  return (
    <figure className="diff">
      <figcaption className="row">
        <span className="mono grow truncate">{path}</span>
        {before === null && <Badge tone="success">new file</Badge>}
        {after === null && <Badge tone="danger">deleted</Badge>}
      </figcaption>
      <pre tabIndex={0}>
        <code>
          {hunks.length === 0 && <span className="diff-gap">No lines differ.</span>}
          {hunks.map((hunk, position) => (
            <Fragment key={position}>
              {position > 0 && <Gap />}
              {linesOf(hunk).map(({ sign, text, number }, index) => {
                if (number !== undefined && folded?.has(number))
                  return folded.has(number - 1) ? null : <Gap key={index} />;
                const Line = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'span';
                return (
                  <Line key={index} className="diff-line">
                    <span className="diff-gutter">
                      {number} {sign}
                    </span>
                    <Highlighted code={text} language={languageOf(path)} />
                  </Line>
                );
              })}
            </Fragment>
          ))}
        </code>
      </pre>
    </figure>
  );
}
