import type { ReactElement, ReactNode } from 'react';
import type { ChangeView } from '../../server/contract';
import { ActionBadge } from '../ui/action-badge';
import { Badge } from '../ui/badge';
import { badgeActionOf } from './action-of';
import { AttributeDiffs } from './attribute-diffs';
import { Disclosure } from '../ui/disclosure';
import { SourceLink, type Reveal } from './source-link';

interface ChangeRowProps {
  change: ChangeView;
  /** In place of the action's badge. */
  badge?: ReactNode;
  note?: ReactNode;
  startsOpen?: boolean;
  onReveal?: Reveal;
  children?: ReactNode;
}

export function ChangeRow({
  change,
  badge,
  note,
  startsOpen,
  onReveal,
  children,
}: ChangeRowProps): ReactElement {
  const { action, diffs, previousAddress } = change;
  const named =
    action === 'update'
      ? diffs.filter(({ unknown }) => !unknown)
      : diffs.filter((diff) => diff.forcesReplacement);
  return (
    <Disclosure
      look="plan-row"
      startsOpen={startsOpen}
      aside={<SourceLink location={change.location} onReveal={onReveal} />}
      summary={
        <>
          {badge ?? <ActionBadge action={badgeActionOf(change)} />}{' '}
          <span className="plan-address mono">{change.address}</span>{' '}
          {previousAddress && action !== 'move' && <ActionBadge action="move" />}
          {change.importing && action !== 'import' && <ActionBadge action="import" />}
          {change.deposed && <Badge>deposed</Badge>}
          {note}
          <span className="plan-row-hint mono truncate" aria-hidden>
            {named
              .slice(0, 4)
              .map(({ path }) => path)
              .join(', ')}
          </span>
        </>
      }
    >
      {children}
      {previousAddress && (
        <p>
          Moved from <code>{previousAddress}</code>.
        </p>
      )}
      <AttributeDiffs diffs={diffs} />
    </Disclosure>
  );
}
