import { DatabaseZap, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ChangeView, Fix, Loss } from '../../server/contract';
import { describeContents, describeReach, type LossGroup, ROOT_KIND_LABELS } from '../../server/plan';
import { Badge } from '../ui/badge';
import { CodeBlock } from '../ui/code-block';
import { InlineText } from '../ui/inline-text';
import { ChangeRow } from './change-row';
import { CopyButton } from './copy-button';
import { Disclosure } from '../ui/disclosure';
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

function FixItem({ fix }: { fix: Fix }): ReactElement {
  return (
    <li className="fix">
      <strong>
        <InlineText>{fix.title}</InlineText>
      </strong>
      <p className="muted">
        <InlineText>{`Cost: ${fix.cost}`}</InlineText>
      </p>
      {fix.snippet && (
        <div className="fix-snippet">
          <CodeBlock code={fix.snippet} language="hcl" />
          <CopyButton text={() => fix.snippet ?? ''}>Copy</CopyButton>
        </div>
      )}
    </li>
  );
}

interface LossGroupProps {
  group: LossGroup;
  /** Those of its losses that pass the filter. */
  matching: Loss[];
  changeOf: (loss: Loss) => ChangeView | undefined;
  /** Whether the nearest loss starts with its chain showing. */
  expanded: boolean;
  onReveal?: Reveal;
}

/** One root cause, the objects that it takes, and the ways out. */
export function LossGroupCard({
  group,
  matching,
  changeOf,
  expanded,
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
        <ul className="plain-list loss-fixes">
          <Disclosure
            look="plan-row"
            summary={
              <>
                <Wrench className="muted" aria-hidden />
                {fixes.length === 1 ? '1 possible fix' : `${fixes.length} possible fixes`}
              </>
            }
          >
            <Paged items={fixes} first={6}>
              {(shown) => (
                <ul className="plain-list stack">
                  {shown.map((fix) => (
                    <FixItem key={fix.id} fix={fix} />
                  ))}
                </ul>
              )}
            </Paged>
          </Disclosure>
        </ul>
      )}
    </li>
  );
}
