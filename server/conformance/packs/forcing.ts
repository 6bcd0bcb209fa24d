import type { ChangeKind, Forcing } from '../../cloud';
import type { Observation } from './questions';

export function isTelling({ effect }: Observation): boolean {
  return effect !== 'none' && effect !== 'unclear';
}

export function isMixed(observations: Observation[]): boolean {
  return new Set(observations.filter(isTelling).map(({ effect }) => effect)).size > 1;
}

function kindsThatReplace(observations: Observation[]): ChangeKind[] {
  const kinds = observations
    .filter(({ effect }) => effect !== 'update')
    .map(({ kind, effect }) => {
      const alike = observations.filter((other) => other.kind === kind);
      return effect === 'partly' || isMixed(alike) ? 'values' : kind;
    });
  return [...new Set(kinds)].sort();
}

/** The rule that the answers show: those given with everything changed `together`, and those given `alone`. */
export function forcingFrom(together: Observation[], alone: Observation[]): Forcing {
  const own = alone.filter(isTelling);
  const all = [...together.filter(isTelling), ...own];
  if (all.length === 0) return { unconfirmed: true };
  if (all.every(({ effect }) => effect === 'replace')) return { replaces: true };
  if (all.every(({ effect }) => effect === 'update')) return {};
  const replacesOn = kindsThatReplace(own.length > 0 ? own : all);
  const contradicted = own.length > 0 && !isMixed(own) && isMixed(all);
  return { replacesOn: contradicted ? [...replacesOn, 'others'] : replacesOn };
}
