// The sandbox does not know every habit of a real provider, and a replaced secret changes whatever is made from it.
// The original plan shows what really happened, so the rehearsal follows it, but only where the code cannot be the cause.
import { isDeepStrictEqual } from 'node:util';
import { basisOf, guessedArgument, isBlank, isNewest, mapOf, type Pack } from '../cloud';
import type { Json } from '../contract';
import type { ServedProvider } from '../engine';
import {
  childOf,
  code,
  formatPath,
  isFlagged,
  isReplace,
  isUpdate,
  keysOf,
  type Original,
  type Plan,
  type ResourceChange,
  textsOf,
} from '../plan';
import { declarationOf, rewrittenArguments } from './declared';
import { type Held, type HeldObject, keyOf } from './held';
import {
  differingLeaves,
  isUnchanged,
  type Leaf,
  overlaps,
  type Path,
  replacePathsOf,
  sideAt,
} from './leaves';
import { attributeTypes, packFor } from './providers';
import { areBlocksSpellingOf, isDigestOf, isSpellingOf } from './spelling';
import { plannedTypes, exactTypeLike } from './value-types';

export interface Evidence {
  source: Original['source'];
  original: Plan;
  rehearsal: Plan;
  served: ServedProvider[];
  /** The stand-ins for secrets, and the files that now hold one. */
  replaced: (string | Uint8Array)[];
}

/** `told` is what the user hears of it. A repair that only undoes Planlab's own doing has none. */
export interface Lesson {
  told?: string;
}

interface Pair {
  object: HeldObject;
  real: ResourceChange;
  ours: ResourceChange;
  evidence: Evidence;
}

export function restsOnSecret({ real, ours }: Leaf, replaced: Evidence['replaced']): boolean {
  if (replaced.length === 0) return false;
  if (real.isMarked || ours.isMarked) return true;
  return textsOf([real.after, ours.after]).some((text) =>
    replaced.some((one) => (typeof one === 'string' && text.includes(one)) || isDigestOf(one, text)),
  );
}

/** Whether a value differs only because the code makes it from a secret that was replaced. */
function isDerivedSecret(leaf: Leaf, { source, replaced }: Evidence): boolean {
  // A state cannot vouch for a value. One that is itself another secret has really been changed.
  const isOtherSecret = source === 'state' && replaced.some((standIn) => standIn === leaf.ours.after);
  return isUnchanged(leaf.real) && !isOtherSecret && restsOnSecret(leaf, replaced);
}

function holdsOnlyConstants(expression: Json | undefined): boolean {
  const keys = keysOf(expression);
  if (keys.includes('constant_value')) return true;
  return (
    keys.length > 0 &&
    !keys.includes('references') &&
    keys.every((key) => holdsOnlyConstants(childOf(expression, key)))
  );
}

/** Whether the provider, and not a difference in the code, must be why the plans differ here. */
function isProvidersDoing(
  { path, type, field, real, ours }: Leaf,
  { real: { address }, evidence }: Pair,
): boolean {
  const written = path.reduce<Json | undefined>(
    childOf,
    declarationOf(evidence.original, address)?.expressions,
  );
  if (!field) return false;
  // With no plan to go by, an argument that is left out may just have been removed.
  if (evidence.source === 'state') return isSpellingOf(type, ours.after, real.after);
  if ('block' in field)
    return holdsOnlyConstants(written) || areBlocksSpellingOf(field.block, ours.after, real.after);
  const isLeftOut =
    ours.after === null || (written === undefined && isDeepStrictEqual(ours.after, field.default));
  const isReadOnly = !field.optional && !field.required && isUnchanged(ours);
  return isLeftOut || isReadOnly || holdsOnlyConstants(written) || isSpellingOf(type, ours.after, real.after);
}

/** A replacement is planned as a new object, which says nothing of what the provider keeps of the old one. */
function comparableLeaves(pack: Pack | undefined, { object, real, ours, evidence }: Pair): Leaf[] {
  const rewritten = rewrittenArguments(evidence.original, evidence.rehearsal, real.address);
  const block = pack?.facts('resource', object.type)?.block;
  const strays = replacePathsOf(ours.change).filter(
    (path) => !replacePathsOf(real.change).some((other) => overlaps(path, other)),
  );
  const asKept = { ...real.change, after: real.change.before, after_unknown: {} };
  const leaves = differingLeaves(block, isReplace(real) ? asKept : real.change, ours.change).filter(
    ({ path }) => !rewritten.includes(String(path[0])),
  );
  if (!isReplace(real) && !isReplace(ours)) return leaves;
  return leaves.filter((leaf) => {
    if (!isReplace(real)) return !pack || strays.some((path) => overlaps(path, leaf.path));
    const planned = sideAt(real.change, leaf.path);
    // This shows only once the replacement is avoided, which is when a fix is judged.
    if (isUnchanged(planned)) return true;
    return strays.some((path) => overlaps(path, leaf.path)) && isStrayExplained(leaf);
  });
}

/** The real provider replaces the object, but not for this. That is a suppressed difference only if it looks like one. */
function isStrayExplained({ type, real, ours }: Leaf): boolean {
  return isBlank(ours.after) || isSpellingOf(type, ours.after, real.before);
}

function learnValues(pack: Pack, pair: Pair): Lesson[] {
  const {
    object,
    real: { address },
    evidence,
  } = pair;
  const { values, recomputed } = object.precedent;
  return comparableLeaves(pack, pair).flatMap((leaf): Lesson[] => {
    const { path, field, real, ours } = leaf;
    const [name, subject] = [String(path[0]), `${code(formatPath(path))} of ${code(address)}`];
    if (
      real.isUnknown &&
      path.length === 1 &&
      field?.computed &&
      isUnchanged(ours) &&
      !recomputed.includes(name)
    ) {
      recomputed.push(name);
      return [{ told: `${subject} is unknown while the object is updated.` }];
    }
    if (real.holdsUnknown || ours.isUnknown || values.some((seen) => seen.path.join() === path.join()))
      return [];
    const isSecret = isDerivedSecret(leaf, evidence);
    if (!isSecret && !isProvidersDoing(leaf, pair)) return [];
    values.push({
      path,
      held: ours.before,
      sandbox: ours.after,
      real: isUnchanged(real) ? ours.before : real.after,
    });
    if (isSecret && evidence.source === 'plan') return [{}];
    return [
      {
        told: `${subject} ${isUnchanged(real) ? 'keeps its stored value' : 'gets the value of the real plan'}.`,
      },
    ];
  });
}

/** Only where the sandbox's own rule is a guess. One that was measured stands, and the difference is reported. */
function learnForcing(pack: Pack, { object, real, ours }: Pair): Lesson[] {
  const isOwnDoing = ({ action_reason: reason = 'replace_because_cannot_update' }: ResourceChange): boolean =>
    reason === 'replace_because_cannot_update';
  if (!isOwnDoing(real) || !isOwnDoing(ours) || (isReplace(real) && !real.change.replace_paths)) return [];
  const [realPaths, ourPaths] = [replacePathsOf(real.change), replacePathsOf(ours.change)];
  const only = (paths: Path[], others: Path[]): Path[] =>
    paths.filter((path) => !others.some((one) => one.join() === path.join()));
  const isUnsure = !isNewest(pack) || basisOf(pack, object.type)?.tier === 'unconfirmed';
  return [...only(realPaths, ourPaths), ...only(ourPaths, realPaths)].flatMap((path) => {
    const { forcing } = object.precedent;
    const isGuess = isUnsure || guessedArgument(pack, object.type, formatPath(path)) !== undefined;
    const bothChange = !isUnchanged(sideAt(real.change, path)) && !isUnchanged(sideAt(ours.change, path));
    if (!isGuess || !bothChange || forcing.some((seen) => seen.path.join() === path.join())) return [];
    const replaces = realPaths.includes(path);
    forcing.push({ path, replaces });
    const effect = replaces ? 'replaces' : 'does not replace';
    return [{ told: `A change to ${code(formatPath(path))} ${effect} ${code(real.address)}.` }];
  });
}

/** A real provider cannot be told to overlook a stand-in, so the state takes the value that the code now gives. */
function adoptDerivedSecrets(pair: Pair): Lesson[] {
  const { stored } = pair.object;
  return comparableLeaves(undefined, pair).flatMap((leaf) => {
    const {
      path: [name = ''],
      ours,
    } = leaf;
    const isDerived = !ours.holdsUnknown && isDerivedSecret(leaf, pair.evidence);
    if (!stored || !isDerived || isDeepStrictEqual(stored[name], ours.after)) return [];
    stored[name] = ours.after;
    if (pair.object.type === 'terraform_data' && name === 'input') stored.output = ours.after;
    return [{}];
  });
}

/** Terraform updates an object whose marks alone have changed, and older plans do not list the state's marks. */
function adoptMarks({ object, real, ours }: Pair): Lesson[] {
  const { before, after, after_sensitive: marks = {} } = ours.change;
  const isOnlyMarks =
    real.change.actions[0] === 'no-op' && isUpdate(ours) && isDeepStrictEqual(before, after);
  if (!isOnlyMarks || isFlagged(ours.change.after_unknown) || isDeepStrictEqual(object.marks, marks))
    return [];
  object.marks = marks;
  return [{}];
}

function adoptTypes(held: Held, { served }: Evidence, planFile: string): Lesson[] {
  const open = [...held]
    .filter(([, { type, provider }]) =>
      Object.values(attributeTypes(type, packFor(served, provider))).includes('dynamic'),
    )
    .map(([key]) => key);
  if (open.length === 0) return [];
  return [...plannedTypes(planFile, new Set(open))].flatMap(([address, types]) => {
    const object = held.get(address);
    return Object.entries(types).flatMap(([name, type]) => {
      const value = mapOf(object?.stored)[name] ?? null;
      if (!object || name === 'output' || value === null) return [];
      if (isDeepStrictEqual(exactTypeLike(value, object.types[name]), exactTypeLike(value, type))) return [];
      object.types[name] = type;
      return [{}];
    });
  });
}

/** A state alone says nothing of what would change, so each object is compared with itself. */
function unchanged(resource: ResourceChange): ResourceChange {
  const { before, before_sensitive } = resource.change;
  return {
    ...resource,
    action_reason: undefined,
    change: { actions: ['no-op'], before, after: before, before_sensitive },
  };
}

/** Changes `held` by what one trial shows. With nothing to learn, another trial would be the same. */
export function learn(held: Held, evidence: Evidence, planFile: string | undefined): Lesson[] {
  const planned = new Map(evidence.rehearsal.resource_changes.map((resource) => [keyOf(resource), resource]));
  const { source, original, rehearsal } = evidence;
  const expected = source === 'plan' ? original.resource_changes : rehearsal.resource_changes.map(unchanged);
  const lessons = expected.flatMap((real) => {
    const [object, ours] = [held.get(keyOf(real)), planned.get(keyOf(real))];
    if (!object || !ours || ![real, ours].every(({ change }) => change.before && change.after)) return [];
    const pair = { object, real, ours, evidence };
    const pack = packFor(evidence.served, object.provider);
    const values = pack ? learnValues(pack, pair) : adoptDerivedSecrets(pair);
    return [...values, ...adoptMarks(pair), ...(pack && values.length === 0 ? learnForcing(pack, pair) : [])];
  });
  return [...lessons, ...(planFile ? adoptTypes(held, evidence, planFile) : [])];
}
