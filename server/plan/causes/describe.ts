import { isJsonObject, type Json } from '../../contract';
import { formatPath } from '../address';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { isSame, valueAt, type Difference } from '../values';
import { code } from '../words';

/** A script is often passed in base64. */
export function decoded(text: string): string {
  return text.length % 4 === 0 && /^[A-Za-z\d+/]{8,}={0,2}$/.test(text) ? atob(text) : text;
}

export function differsInLineEndings({ before, after }: Difference): boolean {
  if (typeof before !== 'string' || typeof after !== 'string') return false;
  return decoded(before).replaceAll('\r', '') === decoded(after).replaceAll('\r', '');
}

export function differsInCase({ before, after }: Difference): boolean {
  return (
    typeof before === 'string' && typeof after === 'string' && before.toLowerCase() === after.toLowerCase()
  );
}

function nearMiss(difference: Difference): string {
  const { before, after } = difference;
  if (Array.isArray(before) && Array.isArray(after))
    return isSame(before.toSorted(), after.toSorted()) ? ' (only the order differs)' : '';
  if (typeof before !== 'string' || typeof after !== 'string') return '';
  if (differsInCase(difference)) return ' (only the letter case differs)';
  if (differsInLineEndings(difference)) return ' (only the line endings differ)';
  return before.replace(/\s/g, '') === after.replace(/\s/g, '') ? ' (only the white space differs)' : '';
}

function lengthOf(value: Json | undefined): number {
  return Array.isArray(value) ? value.length : 0;
}

export function isBlockList({ before, after }: Difference): boolean {
  return [before, after].some((side) => Array.isArray(side) && side.some(isJsonObject));
}

/** Where a nested block came or went, that is the change, and the values inside it are not. */
export function wholeChange({ change }: PlanObject, difference: Difference): Difference {
  const sidesAt = (length: number): Json[] =>
    [change.before, change.after].map((side) => valueAt(side, difference.path.slice(0, length)) ?? null);
  const end = difference.path.findIndex(
    (step, i) => typeof step === 'number' && new Set(sidesAt(i).map(lengthOf)).size > 1,
  );
  if (end < 1 || difference.unknown) return difference;
  const [before = null, after = null] = sidesAt(end);
  const whole = { ...difference, path: difference.path.slice(0, end), before, after };
  return isBlockList(whole) ? whole : difference;
}

export function describe({ secrets, plan }: Context, difference: Difference): string {
  const name = code(formatPath(difference.path));
  if (difference.unknown) return `${name} is unknown until apply`;
  const gained = lengthOf(difference.after) - lengthOf(difference.before);
  if (isBlockList(difference) && gained !== 0)
    return `${name} ${gained > 0 ? 'gains' : 'loses'} ${Math.abs(gained) === 1 ? 'an entry' : 'entries'}`;
  const { before, after, sensitive } = secrets.show(difference, 60);
  if (sensitive) return `${name}, a sensitive value, changes`;
  // Text leaves out the items that stay.
  if (plan.text && Array.isArray(difference.before) && Array.isArray(difference.after)) {
    if (before === null || after === null)
      return `${name} ${after ? 'gains' : 'loses'} ${code(after ?? before ?? '')}`;
  }
  if (before === null) return `${name} is now set, to ${code(after ?? 'null')}`;
  if (after === null) return `${name} is no longer set (it was ${code(before)})`;
  if (before === after) return `${name} changes${nearMiss(difference)}`;
  return `${name} changes from ${code(before)} to ${code(after)}${nearMiss(difference)}`;
}
