import type { ReactElement } from 'react';
import type { AttributeDiff } from '../../server/contract';
import { Badge } from '../ui/badge';
import { Paged } from './paged';

function symbolOf({ before, after }: AttributeDiff): [symbol: string, word: string, tone: string] {
  if (before === null) return ['+', 'added', 'success'];
  return after === null ? ['-', 'removed', 'danger'] : ['~', 'changed', 'warning'];
}

function Value({ text }: { text: string }): ReactElement {
  return <span className={text.startsWith('(') ? 'diff-placeholder' : undefined}>{text}</span>;
}

/** What forces a replacement comes first, and values that are merely computed again come last. */
function rank({ forcesReplacement, unknown }: AttributeDiff): number {
  return forcesReplacement ? 0 : unknown ? 2 : 1;
}

export function AttributeDiffs({ diffs }: { diffs: readonly AttributeDiff[] }): ReactElement {
  if (diffs.length === 0) return <p className="muted">No values change.</p>;
  const telling = diffs.filter((diff) => rank(diff) < 2).length;
  return (
    <div className="attribute-diffs">
      <Paged items={diffs.toSorted((a, b) => rank(a) - rank(b))} first={Math.min(telling || 4, 10)}>
        {(shown) => (
          <dl className="mono">
            {shown.map((diff) => {
              const [symbol, word, tone] = symbolOf(diff);
              return (
                <div key={diff.path}>
                  <dt>
                    <span className={`toned tone-${tone}`} role="img" aria-label={word}>
                      {symbol}
                    </span>{' '}
                    {diff.path}
                  </dt>
                  <dd>
                    {diff.before !== null && <Value text={diff.before} />}
                    {diff.before !== null && diff.after !== null && <span className="muted"> → </span>}
                    {diff.after !== null && <Value text={diff.after} />}{' '}
                    {diff.forcesReplacement && <Badge tone="replace">forces replacement</Badge>}
                  </dd>
                </div>
              );
            })}
          </dl>
        )}
      </Paged>
    </div>
  );
}
