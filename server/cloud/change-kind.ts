import type { ChangeKind, Forcing } from './schema';
import { isBlank, isKnown, type Value } from './values';

/** The kind of a change between two values that differ. */
export function changeKindOf(before: Value, after: Value): ChangeKind {
  if (!isKnown(after)) return 'unknown';
  if (typeof before === 'boolean' || typeof after === 'boolean') return after ? 'on' : 'off';
  if (isBlank(before)) return 'set';
  if (isBlank(after)) return 'unset';
  if (typeof before === 'number' && typeof after === 'number')
    return after > before ? 'increase' : 'decrease';
  return 'change';
}

/** Whether the real provider was seen to replace the object for a change of this kind. */
export function forcesReplacement({ replaces, replacesOn }: Forcing, before: Value, after: Value): boolean {
  return replacesOn?.includes(changeKindOf(before, after)) ?? replaces === true;
}
