import type { Json } from '../../contract';
import { formatPath } from '../address';
import { cached } from '../collections';
import type { PlanObject } from '../objects';
import { childOf, differencesOf, isSame, valueAt, type Difference } from '../values';

export interface Rename {
  from: PlanObject;
  to: PlanObject;
  /** Arguments that differ too, and may force a replacement even after a move. */
  differing: string[];
}

/** Arguments that clouds commonly identify an object by, the most telling first. */
const IDENTITIES = ['name', 'bucket', 'identifier', 'account_id', 'function_name', 'filename', 'cidr_block'];
/** How many candidates are compared for each clue, which keeps the pairing linear. */
const CANDIDATES = 6;
const ENOUGH_ALIKE = 2 / 3;

/** Types that have a successor for the same real object count as one. */
function familyOf(type: string): string {
  return type
    .replace(/^null_resource$/, 'terraform_data')
    .replace(/^aws_alb/, 'aws_lb')
    .replace(/^aws_s3_bucket_object$/, 'aws_s3_object')
    .replace(/^azurerm_(linux_|windows_|ms(?=sql))/, 'azurerm_')
    .replace(/_v\d$/, '');
}

function saysSomething(value: Json | undefined): boolean {
  return Boolean(value);
}

/** An object's known values, before or after. */
function settingsOf(object: PlanObject): Difference[] {
  return object.differences.filter(
    ({ before, after, unknown }) => !unknown && saysSomething(before ?? after),
  );
}

/** `count` or `for_each` was added, dropped or swapped, so every instance had to get a new address. */
function isRekeyed(from: PlanObject, to: PlanObject): boolean {
  const [old, now] = [from.keys, to.keys];
  return from.block === to.block && old.some((key, i) => typeof key !== typeof now[i]);
}

function compare(from: PlanObject, to: PlanObject): (Rename & { score: number }) | undefined {
  const { before } = from.change;
  const changed = differencesOf({ ...to.change, before }).filter(
    (difference) => !difference.unknown && saysSomething(difference.before ?? difference.after),
  );
  const agreeing = settingsOf(to).filter(({ path, after }) => isSame(valueAt(before, path), after)).length;
  const likeness = changed.length === 0 ? 1 : agreeing / (agreeing + changed.length);
  const identity = IDENTITIES.find((name) => childOf(before, name) && childOf(to.change.after, name));
  const sameIdentity = identity !== undefined && !changed.some(({ path }) => path[0] === identity);
  // One key leaving a `for_each` as another arrives is two objects, unless they have values and all agree.
  const isSuccessor =
    from.resource.type !== to.resource.type &&
    from.resource.name === to.resource.name &&
    isSame(from.keys as Json, to.keys as Json);
  const [oldKey, newKey] = [from.keys.at(-1), to.keys.at(-1)];
  const hasOtherKey = typeof oldKey === typeof newKey && oldKey !== newKey;
  const lostItsKey = /each_key|count_index/.test(from.resource.action_reason ?? '');
  const isTwin =
    from.block === to.block
      ? likeness === 1 && agreeing > 0
      : likeness >= ENOUGH_ALIKE && (agreeing > 0 || !(hasOtherKey || lostItsKey));
  const alike = identity ? sameIdentity : isTwin || isSuccessor;
  if (!alike && !isRekeyed(from, to)) return undefined;
  const [old, now] = [from.segments.at(-1), to.segments.at(-1)];
  const address =
    Number(old?.name === now?.name) +
    Number(isSame(from.keys as Json, to.keys as Json)) +
    Number(old?.key === now?.key);
  const differing = isSuccessor ? [] : [...new Set(changed.map(({ path }) => formatPath(path.slice(0, 1))))];
  return { from, to, differing, score: (alike ? 10 : 0) + likeness * 5 + address / 10 };
}

function cluesOf(object: PlanObject): string[] {
  const { name, key } = object.segments.at(-1) ?? {};
  const values = settingsOf(object).map(({ path, before, after }) => JSON.stringify([path, before ?? after]));
  const clues = [...values, `${name}[${key}]`, `[${key}]`, JSON.stringify(object.keys), object.block, ''];
  return clues.map((clue) => `${familyOf(object.resource.type)} ${clue}`);
}

/** An object that belonged to one that is really gone is gone with it, however much a new one resembles it. */
function dropOrphans(renames: Map<PlanObject, Rename>, deleted: readonly PlanObject[]): void {
  const idOf = ({ change }: PlanObject): Json | undefined => childOf(change.before, 'id');
  const gone = new Set(deleted.filter((object) => !renames.has(object)).map(idOf));
  for (const from of deleted.toSorted(
    (a, b) => a.recordedDependencies.length - b.recordedDependencies.length,
  )) {
    const to = renames.get(from)?.to;
    const parents = to?.differences.filter(({ unknown, path }) => unknown && path[0] !== 'id') ?? [];
    const old = parents.map(({ path }) => valueAt(from.change.before, path));
    if (!to || !old.some((value) => value && gone.has(value))) continue;
    renames.delete(from);
    renames.delete(to);
    gone.add(idOf(from));
  }
}

/** Pairs each destroyed object with a created one that looks like the same thing at a new address. */
export function findRenames(objects: readonly PlanObject[]): Map<PlanObject, Rename> {
  const renames = new Map<PlanObject, Rename>();
  const deleted = objects.filter(({ action, resource }) => action === 'delete' && !resource.deposed);
  if (deleted.length === 0) return renames;
  // An object that vanished from the cloud is being put back, not renamed.
  const created = objects.filter(({ action, drift }) => action === 'create' && !drift);
  const byClue = new Map<string, { objects: PlanObject[]; taken: number }>();
  for (const object of created) {
    for (const clue of cluesOf(object))
      cached(byClue, clue, () => ({ objects: [], taken: 0 })).objects.push(object);
  }

  function bestFor(from: PlanObject): ReturnType<typeof compare> {
    const candidates = new Set<PlanObject>();
    const lists = cluesOf(from).flatMap((clue) => byClue.get(clue) ?? []);
    for (const list of lists.sort((a, b) => a.objects.length - b.objects.length)) {
      if (candidates.size >= CANDIDATES) break;
      while (renames.has(list.objects[list.taken] ?? from)) list.taken += 1;
      for (const to of list.objects.slice(list.taken, list.taken + CANDIDATES))
        if (!renames.has(to)) candidates.add(to);
    }
    return [...candidates].flatMap((to) => compare(from, to) ?? []).sort((a, b) => b.score - a.score)[0];
  }

  // The surest pairs go first, so that a doubtful one cannot take another's partner.
  const firstChoices = deleted.flatMap((from) => bestFor(from) ?? []).sort((a, b) => b.score - a.score);
  for (const choice of firstChoices) {
    const rename = renames.has(choice.to) ? bestFor(choice.from) : choice;
    if (rename) renames.set(rename.from, rename).set(rename.to, rename);
  }
  dropOrphans(renames, deleted);
  return renames;
}
