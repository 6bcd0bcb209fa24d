import { DatabaseZap } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ChangeView, Loss } from '../../server/contract';
import { describeContents, describeReach, type LossGroup, ROOT_KIND_LABELS } from '../../server/plan';
import { Badge } from '../ui/badge';
import { InlineText } from '../ui/inline-text';
import { ChangeRow } from './change-row';
import { type FixBench, FixList } from './fix-list';
import { Paged } from './paged';
import { SourceLink, type Reveal } from './source-link';

function Chain({ loss, onReveal }: { loss: Loss; onReveal?: Reveal }): ReactElement {
  return (
    <ol className="chain plain-list" aria-label={`Why ${loss.address} is lost`}>
      {loss.chain.map((step, index) => (
        <li key={index}>
          <InlineText>{step.text}</InlineText> <SourceLink location={step.location} onReveal={onReveal} />
        </li>
      ))}
    </ol>
  );
}

interface LossGroupProps {
  group: LossGroup;
  /** Those of its losses that pass the filter. */
  matching: Loss[];
  changeOf: (loss: Loss) => ChangeView | undefined;
  /** Whether the nearest loss starts with its chain showing. */
  expanded: boolean;
  bench?: FixBench;
  onReveal?: Reveal;
}

/** One root cause, the objects that it takes, and the ways out. */
export function LossGroupCard({
  group,
  matching,
  changeOf,
  expanded,
  bench,
  onReveal,
}: LossGroupProps): ReactElement {
  const { kind, cause, location, losses, fixes } = group;
  const tone = losses.some(({ action }) => action === 'delete') ? 'danger' : 'replace';
  return (
    <li className={`loss-group tone-${tone}`}>
      <div className="loss-group-head">
        <Badge tone={kind === 'unknown' ? 'neutral' : tone}>{ROOT_KIND_LABELS[kind]}</Badge>
        <strong>
          <InlineText>{cause}</InlineText>
        </strong>
        <span className="muted grow">
          {describeReach(losses)}
          {matching.length < losses.length && ` (${matching.length.toLocaleString('en')} shown)`}
        </span>
        <SourceLink location={location} onReveal={onReveal} />
      </div>
      <Paged items={matching} first={8}>
        {(shown) => (
          <ul className="plain-list">
            {shown.map((loss, index) => {
              const change = changeOf(loss);
              const note = (loss.contents ?? loss.holdsData) && (
                <Badge tone="danger" icon={DatabaseZap}>
                  {loss.contents ? `loses ${describeContents(loss.contents)}` : 'may hold data'}
                </Badge>
              );
              return (
                change && (
                  <ChangeRow
                    key={loss.address + loss.deposed}
                    change={change}
                    note={note}
                    startsOpen={expanded && index === 0}
                    onReveal={onReveal}
                  >
                    <Chain loss={loss} onReveal={onReveal} />
                  </ChangeRow>
                )
              );
            })}
          </ul>
        )}
      </Paged>
      {fixes.length > 0 && (
        <FixList fixes={fixes} bench={bench} startsOpen={expanded && bench !== undefined} />
      )}
    </li>
  );
}
