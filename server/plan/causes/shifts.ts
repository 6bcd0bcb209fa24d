import { formatPath, type Path } from '../address';
import { cached, uniqueBy } from '../collections';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { isEmpty, isSame, textsOf, valueAt } from '../values';

/** Instances of one `count` whose values have slid to other indexes. */
export interface Shift {
  /** Which level of the address has the `count`: a module's or the resource's own. */
  level: number;
  members: PlanObject[];
  /** The lowest index that is affected. */
  first: PlanObject;
  /** The value that tells the instances apart. */
  path: Path;
  /** For each instance, the one that gets its old values. */
  heirs: Map<PlanObject, PlanObject>;
  /** Those that give up their values or get another's. */
  affected: Set<PlanObject>;
}

const MOST_PATHS = 16;

function heirsBy(members: readonly PlanObject[], path: Path): Map<PlanObject, PlanObject> {
  const holders = new Map<string, PlanObject | null>();
  for (const member of members) {
    const value = valueAt(member.change.before, path);
    if (isEmpty(value) || typeof value === 'boolean') continue;
    const text = JSON.stringify(value);
    holders.set(text, holders.has(text) ? null : member);
  }
  const heirs = new Map<PlanObject, PlanObject>();
  for (const member of members) {
    const holder = holders.get(JSON.stringify(valueAt(member.change.after, path) ?? null));
    if (holder && !isSame(valueAt(holder.change.before, path), valueAt(holder.change.after, path)))
      heirs.set(holder, member);
  }
  return heirs;
}

function shiftAmong(members: PlanObject[], level: number): Shift | undefined {
  const changed = members.filter(({ action }) => action === 'replace' || action === 'update');
  const differences = [
    ...changed.flatMap(({ forcing }) => forcing),
    ...changed.flatMap((member) => member.differences),
  ];
  const known = uniqueBy(
    differences.filter(({ unknown }) => !unknown),
    ({ path }) => formatPath(path),
  );
  const [best] = known
    .slice(0, MOST_PATHS)
    .map(({ path }) => ({ path, heirs: heirsBy(members, path) }))
    .sort((a, b) => b.heirs.size - a.heirs.size);
  if (!best || best.heirs.size === 0) return undefined;
  members.sort((a, b) => Number(a.keys[level]) - Number(b.keys[level]));
  const affected = new Set([...best.heirs].flat());
  // Several neighbours may have left the list at once. They are pushed out by the same shift.
  const start = members.findIndex((member) => affected.has(member));
  for (const member of members.slice(start)) {
    const { before, after } = member.change;
    if (!isSame(valueAt(before, best.path), valueAt(after, best.path))) affected.add(member);
  }
  const first = members[start];
  return first && { ...best, level, members, first, affected };
}

/** Values that are calculated from the index can slide too, with no list behind them. */
function isCoincidence(context: Context, { members, heirs, path }: Shift): boolean {
  const [heir] = heirs.values();
  if (!heir || members.some(({ action }) => action === 'create' || action === 'delete')) return false;
  const origins = context.originsOf(heir, path);
  const value = textsOf(valueAt(heir.change.after, path)).join('\n');
  const isFromList = origins.some(
    (origin) =>
      (origin.kind === 'object' && origin.pattern.keys.some((key) => key !== undefined)) ||
      (origin.kind === 'constant' &&
        typeof origin.value !== 'number' &&
        textsOf(origin.value).some((text) => value.includes(text))),
  );
  const givers = new Set(heirs.keys());
  const isReordered = [...heirs.values()].every((each) => givers.has(each));
  return !isFromList && !isReordered;
}

export function findShifts(context: Context): Map<PlanObject, Shift> {
  const families = new Map<string, { level: number; members: PlanObject[] }>();
  for (const object of context.objects.all) {
    if (object.isData || object.resource.deposed) continue;
    object.keys.forEach((key, level, keys) => {
      // A `for_each` whose keys are a list's indexes is a `count` by another name.
      if (!/^(0|[1-9]\d?\d?)$/.test(String(key)) && typeof key !== 'number') return;
      const family = object.block + JSON.stringify(keys.with(level, -1));
      cached(families, family, () => ({ level, members: [] })).members.push(object);
    });
  }
  const shifts = new Map<PlanObject, Shift>();
  for (const { level, members } of families.values()) {
    const shift = members.length > 1 ? shiftAmong(members, level) : undefined;
    if (shift && !isCoincidence(context, shift))
      for (const member of shift.affected) shifts.set(member, shift);
  }
  return shifts;
}
