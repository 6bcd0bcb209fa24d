import { FlaskConical, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Fix, messageOf, type TriedFix } from '../../server/contract';
import { canBeMade, GOAL_LABELS } from '../../server/plan';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { CodeBlock } from '../ui/code-block';
import { Disclosure } from '../ui/disclosure';
import { FoldedDiffs } from '../ui/folded-diffs';
import { InlineText } from '../ui/inline-text';
import { Notice } from '../ui/notice';
import { Spinner } from '../ui/spinner';
import { CopyButton } from './copy-button';
import { Paged } from './paged';

/** What a workspace adds to a plan's fixes: it tries them on a copy, and applies them. */
export interface FixBench {
  tried: TriedFix[];
  trying: boolean;
  error: Error | null;
  retry: () => void;
  applying: boolean;
  apply: (id: string) => void;
}

function FixItem({ fix, bench }: { fix: Fix; bench?: FixBench }): ReactElement {
  const { id, title, goal, cost, snippet, trial } = fix;
  const tried = trial && bench?.tried.find((each) => each.id === id);
  const files = tried?.files ?? [];
  return (
    <li className="fix">
      <div className="fix-head">
        <strong>
          <InlineText>{title}</InlineText>
        </strong>
        {goal && <span className="muted small">{GOAL_LABELS[goal]}</span>}
        {trial ? (
          <Badge tone="success" icon={FlaskConical}>
            Tried
          </Badge>
        ) : (
          <Badge>{bench?.trying && canBeMade(fix) ? 'Trying…' : 'Untried'}</Badge>
        )}
        {bench && tried?.applies && (
          <Button size="small" busy={bench.applying} onClick={() => bench.apply(id)}>
            Apply this fix
          </Button>
        )}
      </div>
      {trial && (
        <p>
          <InlineText>{trial.result}</InlineText>
        </p>
      )}
      <p className="muted">
        <InlineText>{`Cost: ${cost}`}</InlineText>
      </p>
      <FoldedDiffs files={files} />
      {snippet && files.length === 0 && (
        <div className="fix-snippet">
          <CodeBlock code={snippet} language="hcl" />
          <CopyButton text={() => snippet}>Copy</CopyButton>
        </div>
      )}
    </li>
  );
}

interface FixListProps {
  fixes: Fix[];
  bench?: FixBench;
  startsOpen: boolean;
}

export function FixList({ fixes, bench, startsOpen }: FixListProps): ReactElement {
  const tried = fixes.filter(({ trial }) => trial).length;
  return (
    <ul className="plain-list loss-fixes">
      <Disclosure
        look="plan-row"
        startsOpen={startsOpen}
        summary={
          <>
            {bench?.trying ? <Spinner /> : <Wrench className="muted" aria-hidden />}
            {fixes.length === 1 ? '1 possible fix' : `${fixes.length} possible fixes`}
            {tried > 0 && `, ${tried} tried on a copy`}
          </>
        }
      >
        {bench?.error && !bench.trying && (
          <Notice
            tone="warning"
            action={
              <Button size="small" onClick={bench.retry}>
                Try again
              </Button>
            }
          >
            The fixes were not tried. {messageOf(bench.error)}
          </Notice>
        )}
        <Paged items={fixes} first={6}>
          {(shown) => (
            <ul className="plain-list stack">
              {shown.map((fix) => (
                <FixItem key={fix.id} fix={fix} bench={bench} />
              ))}
            </ul>
          )}
        </Paged>
      </Disclosure>
    </ul>
  );
}
