import { CircleCheck, ShieldCheck } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { ChangeView, PlanView } from '../../server/contract';
import { groupLosses, summaryLine } from '../../server/plan';
import { ActionBadge } from '../ui/action-badge';
import { AnsiOutput } from '../ui/ansi-output';
import { Badge } from '../ui/badge';
import { Switch } from '../ui/field';
import { InlineText } from '../ui/inline-text';
import { Notice } from '../ui/notice';
import { AttributeDiffs } from './attribute-diffs';
import { ChangeRow } from './change-row';
import type { FixBench } from './fix-list';
import { LossGroupCard } from './loss-group';
import { Paged } from './paged';
import './plan.css';
import type { Reveal } from './source-link';

/** The gravest first. */
const ACTIONS = ['replace', 'delete', 'forget', 'update', 'create', 'read', 'move', 'import'] as const;
/** With more objects than this, a list gets a filter. */
const FEW = 12;

interface PlanPanelProps {
  view: PlanView;
  /** Terraform's own output, which may hold colour codes. */
  rawText?: string;
  /** False when the plan is out of date or follows a failure, so that it must reassure nobody. */
  holds?: boolean;
  bench?: FixBench;
  onReveal?: Reveal;
}

function keyOf({ plan, address, deposed }: Pick<ChangeView, 'plan' | 'address' | 'deposed'>): string {
  return `${plan ?? ''} ${address} ${deposed ?? ''}`;
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="plan-section" role="group" aria-label={title}>
      <p className="eyebrow" aria-hidden>
        {title}
      </p>
      {children}
    </div>
  );
}

function Changes({
  title,
  changes,
  drift,
  onReveal,
}: {
  title: string;
  changes: ChangeView[];
  drift?: boolean;
  onReveal?: Reveal;
}): ReactElement | null {
  if (changes.length === 0) return null;
  return (
    <Section title={title}>
      <Paged items={changes} first={30}>
        {(shown) => (
          <ul className="plain-list plan-list">
            {shown.map((change) => (
              <ChangeRow
                key={keyOf(change)}
                change={change}
                badge={
                  drift ? (
                    <Badge tone="warning">{change.action === 'delete' ? 'deleted' : 'changed'}</Badge>
                  ) : undefined
                }
                startsOpen={changes.length === 1 && change.action === 'update' && !drift}
                onReveal={onReveal}
              />
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function Explained({
  view,
  filter,
  bench,
  onReveal,
}: {
  view: PlanView;
  filter: string;
  bench?: FixBench;
  onReveal?: Reveal;
}): ReactElement {
  const { groups, byKey, others, drift } = useMemo(() => {
    const matches = ({ address }: { address: string }): boolean => address.toLowerCase().includes(filter);
    return {
      groups: groupLosses(view.losses)
        .map((group) => ({ group, matching: group.losses.filter(matches) }))
        .filter(({ matching }) => matching.length > 0),
      byKey: new Map(view.changes.map((change) => [keyOf(change), change])),
      others: ACTIONS.slice(2).flatMap((action) =>
        view.changes.filter((change) => change.action === action && matches(change)),
      ),
      drift: view.drift.filter(matches),
    };
  }, [view, filter]);
  return (
    <>
      {filter && groups.length + others.length + drift.length === 0 && (
        <p className="muted" role="status">
          No address matches the filter.
        </p>
      )}
      {groups.length > 0 && (
        <Paged items={groups} first={12}>
          {(shown) => (
            <ul className="plain-list plan-section" aria-label="Losses by root cause">
              {shown.map(({ group, matching }, index) => (
                <LossGroupCard
                  key={group.kind + group.cause}
                  group={group}
                  matching={matching}
                  changeOf={(loss) => byKey.get(keyOf(loss))}
                  expanded={index < 3}
                  bench={bench}
                  onReveal={onReveal}
                />
              ))}
            </ul>
          )}
        </Paged>
      )}
      <Changes
        title={view.losses.length > 0 ? 'Other changes' : 'Changes'}
        changes={others}
        onReveal={onReveal}
      />
      <Changes title="Changed outside Terraform" changes={drift} drift onReveal={onReveal} />
      {view.outputs.length > 0 && !filter && (
        <Section title="Outputs">
          <AttributeDiffs diffs={view.outputs} />
        </Section>
      )}
    </>
  );
}

export function PlanPanel({ view, rawText, holds = true, bench, onReveal }: PlanPanelProps): ReactElement {
  const [raw, setRaw] = useState(false);
  const [filter, setFilter] = useState('');
  const { counts, changes, outputs, losses, warnings } = view;
  const empty = changes.length + outputs.length === 0;
  const reassures = holds && warnings.length === 0;
  const filterable = changes.length > FEW;
  return (
    <div className="plan-panel">
      <div className="row wrap">
        {losses.length === 0 && reassures && (
          <Badge tone="success" icon={empty ? CircleCheck : ShieldCheck}>
            {empty ? 'No changes' : 'Nothing is lost'}
          </Badge>
        )}
        {ACTIONS.map(
          (action) =>
            counts[action] > 0 && <ActionBadge key={action} action={action} count={counts[action]} />,
        )}
        <span className="muted grow plan-summary">
          {empty && reassures ? 'What exists matches the configuration.' : summaryLine(view)}
        </span>
        {filterable && !raw && (
          <input
            type="search"
            className="input plan-search"
            aria-label="Filter by address"
            placeholder="Filter by address"
            value={filter}
            onChange={(event) => setFilter(event.target.value)}
          />
        )}
        {rawText && <Switch label="Raw text" checked={raw} onChange={setRaw} />}
      </div>
      {warnings.map((warning) => (
        <Notice key={warning} tone={view.partial ? 'danger' : 'warning'}>
          <InlineText>{warning}</InlineText>
        </Notice>
      ))}
      {view.notes?.map((note) => (
        <p key={note} className="muted small">
          <InlineText>{note}</InlineText>
        </p>
      ))}
      {raw && rawText ? (
        <AnsiOutput text={rawText} />
      ) : (
        <Explained
          view={view}
          bench={bench}
          filter={filterable ? filter.trim().toLowerCase() : ''}
          onReveal={onReveal}
        />
      )}
    </div>
  );
}
