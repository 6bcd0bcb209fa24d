import { isJsonObject, type Json } from '../contract';
import type { Key, Path } from './address';
import { scalarText } from './numbers';
import type { Change } from './plan-json';

type Maybe = Json | undefined;

/** One value that differs. It holds raw values, so only `Secrets` may turn it into text. */
export interface Difference {
  path: Path;
  before: Json;
  after: Json;
  unknown: boolean;
  sensitive: boolean;
}

export function childOf(value: Maybe, key: Key): Maybe {
  if (Array.isArray(value)) return typeof key === 'number' ? value[key] : undefined;
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function valueAt(value: Maybe, path: Path): Maybe {
  return path.reduce(childOf, value);
}

export function keysOf(value: Maybe): Key[] {
  if (Array.isArray(value)) return [...value.keys()];
  return isJsonObject(value) ? Object.keys(value) : [];
}

function isScalar(value: Maybe): boolean {
  return typeof value !== 'object' || value === null;
}

export function isEmpty(value: Maybe): boolean {
  return value === undefined || value === null || (!isScalar(value) && keysOf(value).length === 0);
}

export function isSame(a: Maybe, b: Maybe): boolean {
  return a === b || JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

/** Whether a tree of flags, such as `after_unknown`, is set anywhere. */
export function isFlagged(flags: Maybe): boolean {
  return flags === true || keysOf(flags).some((key) => isFlagged(childOf(flags, key)));
}

/** Every string and number in a value, as text. */
export function textsOf(value: Maybe): string[] {
  if (typeof value === 'string' || typeof value === 'number') return value === '' ? [] : [scalarText(value)];
  return keysOf(value).flatMap((key) => textsOf(childOf(value, key)));
}

/** A list of plain values reads better whole, and may be a set whose order means nothing. */
function isPlainList(value: Maybe): boolean {
  return isEmpty(value) || (Array.isArray(value) && value.every(isScalar));
}

export function differencesOf(change: Omit<Change, 'actions'>): Difference[] {
  const found: Difference[] = [];

  function visit(path: Path, before: Maybe, after: Maybe, unknown: Maybe, hidden: Maybe[]): void {
    if (isScalar(before) && before === after && !isFlagged(unknown)) return;
    const nested = [before, after].every((side) => isEmpty(side) || !isScalar(side));
    const plain = isPlainList(before) && isPlainList(after) && !isFlagged(unknown);
    const whole = !nested || plain || unknown === true || hidden.includes(true);
    if (whole && (path.length > 0 || !nested)) {
      const open = isFlagged(unknown);
      if (!open && (isSame(before, after) || (isEmpty(before) && isEmpty(after)))) return;
      const sensitive = hidden.some(isFlagged);
      found.push({ path, before: before ?? null, after: after ?? null, unknown: open, sensitive });
      return;
    }
    const keys = [...new Set([...keysOf(before), ...keysOf(after), ...keysOf(unknown)])];
    for (const key of typeof keys[0] === 'string' ? keys.sort() : keys) {
      const flags = hidden.map((side) => side === true || childOf(side, key));
      visit([...path, key], childOf(before, key), childOf(after, key), childOf(unknown, key), flags);
    }
  }

  const { before, after, after_unknown, before_sensitive, after_sensitive } = change;
  visit([], before, after, after_unknown, [before_sensitive, after_sensitive]);
  return found;
}
