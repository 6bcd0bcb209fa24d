import type { Contents, Fix, Loss, PlanView, RootKind, SourceLocation } from '../contract';
import { groupBy, uniqueBy } from './collections';
import { rankFixes } from './trials';
import { code, plural } from './words';

export interface LossGroup {
  kind: RootKind;
  cause: string;
  location?: SourceLocation;
  /** Those that hold data first, then those nearest to the cause. */
  losses: Loss[];
  fixes: Fix[];
}

export interface LossMarker {
  location: SourceLocation;
  label: string;
  losses: Loss[];
}

export const ROOT_KIND_LABELS: Record<RootKind, string> = {
  argument_changed: 'Argument changed',
  requested: 'Requested',
  tainted: 'Tainted',
  triggered: 'Triggered',
  deferred_read: 'Deferred read',
  volatile_value: 'Volatile value',
  address_changed: 'Address changed',
  index_shift: 'Index shift',
  removed: 'Removed',
  drift: 'Drift',
  import_mismatch: 'Import mismatch',
  unknown: 'Cause unknown',
};

function gravity({ allowed, contents, holdsData }: Loss): number {
  return allowed ? 0 : contents || holdsData ? 2 : 1;
}

/** Losses by root cause: those that take data first, then the widest. */
export function groupLosses(losses: readonly Loss[]): LossGroup[] {
  const worst = ({ losses: [first] }: LossGroup): number => (first ? gravity(first) : 0);
  return [...groupBy(losses, ({ root, cause, plan }) => `${plan} ${root.kind} ${cause}`).values()]
    .flatMap((group) => {
      const [first] = group.sort((a, b) => gravity(b) - gravity(a) || a.chain.length - b.chain.length);
      const fixes = rankFixes(
        uniqueBy(
          group.flatMap((loss) => loss.fixes),
          ({ id }) => id,
        ),
      );
      return first
        ? {
            kind: first.root.kind,
            cause: first.plan ? `${code(first.plan)}: ${first.cause}` : first.cause,
            location: first.location,
            losses: group,
            fixes,
          }
        : [];
    })
    .sort((a, b) => worst(b) - worst(a) || b.losses.length - a.losses.length);
}

/** "replaces 3 objects", "destroys 1 object" or "replaces 2 objects and destroys 1". */
export function describeReach(losses: readonly Loss[]): string {
  const replaced = losses.filter(({ action }) => action === 'replace').length;
  const destroyed = losses.length - replaced;
  if (replaced === 0) return `destroys ${plural(destroyed, 'object')}`;
  return `replaces ${plural(replaced, 'object')}${destroyed > 0 ? ` and destroys ${destroyed.toLocaleString('en')}` : ''}`;
}

/** "1,204 queued messages, 3 rules". */
export function describeContents(contents: Contents): string {
  return contents.map(({ count, what }) => `${count.toLocaleString('en')} ${what}`).join(', ');
}

/** The lines that are responsible for losses, for an editor to mark. */
export function lossMarkers({ losses }: Pick<PlanView, 'losses'>): LossMarker[] {
  return [...groupBy(losses, ({ location }) => `${location?.file}:${location?.line}`).values()].flatMap(
    (group) => {
      const location = group[0]?.location;
      return location ? { location, label: describeReach(group), losses: group } : [];
    },
  );
}

/** For a graded task, where a suggested fix counts as a hint. */
export function withoutFixes(view: PlanView): PlanView {
  return { ...view, losses: view.losses.map((loss) => ({ ...loss, fixes: [] })) };
}
