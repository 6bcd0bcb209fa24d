import { formatPath, overlaps } from '../address';
import type { Context } from '../context';
import { adoptFix, ignoreFix, revertFix, steadyValueFix } from '../fixes/arguments';
import type { PlanObject } from '../objects';
import { locationOf } from '../source/expression';
import type { Origin } from '../trace';
import { childOf, isEmpty, isSame, keysOf, textsOf, valueAt, type Difference } from '../values';
import { code, listOf } from '../words';
import { CERTAINTY, type Culprit } from './culprits';
import type { Investigation } from './investigation';
import { likelyEdit } from './likely-edit';
import { rootLink, type Link } from './link';
import { shiftLink } from './moved';

/** A block can force a replacement with hundreds of values; a few are enough to find the cause. */
const MOST_CLUES = 24;
const UNKNOWN_UNTIL_APPLY = new Set(['timestamp', 'uuid', 'bcrypt']);
const TIME_OR_UUID = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ|^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** One changed value, where it comes from, and the opening of a sentence about it. */
interface Clue {
  difference: Difference;
  attribute: string;
  origins: Origin[];
  predicate: string;
}

function nearMiss({ before, after }: Difference): string {
  if (typeof before !== 'string' || typeof after !== 'string') return '';
  if (before.toLowerCase() === after.toLowerCase()) return ' (only the letter case differs)';
  if (before.replaceAll('\r', '') === after.replaceAll('\r', '')) return ' (only the line endings differ)';
  return before.replace(/\s/g, '') === after.replace(/\s/g, '') ? ' (only the white space differs)' : '';
}

function describe(context: Context, difference: Difference): string {
  const name = code(formatPath(difference.path));
  if (difference.unknown) return `${name} is unknown until apply`;
  const { before, after, sensitive } = context.secrets.show(difference, 60);
  if (sensitive) return `${name}, a sensitive value, changes`;
  if (before === null) return `${name} is now set, to ${code(after ?? 'null')}`;
  if (after === null) return `${name} is no longer set (it was ${code(before)})`;
  if (before === after) return `${name} changes${nearMiss(difference)}`;
  return `${name} changes from ${code(before)} to ${code(after)}${nearMiss(difference)}`;
}

function upstream({ culprits, context }: Investigation, object: PlanObject, clue: Clue): Culprit | undefined {
  const referenced = culprits.among(clue.origins, clue.difference);
  // Plan JSON leaves out locals and dynamic blocks.
  const blind =
    clue.origins.some(({ kind }) => kind === 'hidden') ||
    (clue.origins.length === 0 && !context.locate(object));
  if (!blind || referenced?.certainty === CERTAINTY.matched) return referenced;
  const recorded = culprits.recorded(object, clue.difference);
  return (recorded?.certainty ?? 0) > (referenced?.certainty ?? 0) ? recorded : referenced;
}

function volatileLink(
  context: Context,
  object: PlanObject,
  clue: Clue,
  reason: string,
  origin?: Origin,
): Link {
  const { path } = clue.difference;
  const called = origin?.kind === 'function' ? origin : undefined;
  const link = rootLink(
    `${clue.predicate}: ${reason}`,
    {
      kind: 'volatile_value',
      title: called
        ? `${code(`${called.name}()`)} gives a new value on every run`
        : `${code(clue.attribute)} of ${code(object.block)} is new on every run`,
      location: locationOf(called?.expression) ?? context.locate(object, path),
      fixes: [steadyValueFix(object), ignoreFix(context, object, [clue.difference])],
    },
    clue.attribute,
  );
  return { ...link, location: context.locate(object, path), via: origin?.via };
}

function volatileCall(context: Context, object: PlanObject, clue: Clue): Link | undefined {
  const { unknown, after } = clue.difference;
  for (const origin of clue.origins) {
    if (
      origin.kind !== 'function' ||
      !(unknown ? UNKNOWN_UNTIL_APPLY.has(origin.name) : origin.name === 'plantimestamp')
    )
      continue;
    return volatileLink(
      context,
      object,
      clue,
      `it uses ${code(`${origin.name}()`)}, which gives a new value on every run`,
      origin,
    );
  }
  const { timestamp } = context.plan;
  if (!timestamp || !textsOf(after).some((text) => text.includes(timestamp))) return undefined;
  return volatileLink(context, object, clue, 'it holds the time of this plan');
}

/** A data source that was read while planning, and whose answer is in the new value but not the old. */
function freshLookup(context: Context, object: PlanObject, clue: Clue): Link | undefined {
  const [before, after] = [
    textsOf(clue.difference.before).join('\n'),
    textsOf(clue.difference.after).join('\n'),
  ];
  for (const origin of clue.origins) {
    const [source] = origin.kind === 'object' ? context.instancesOf(origin) : [];
    if (origin.kind !== 'object' || !source?.isData || source.isPending) continue;
    const end = origin.path.indexOf(null);
    const path = origin.path.slice(0, end < 0 ? undefined : end).filter((step) => step !== null);
    const answers = textsOf(valueAt(source.change.after, path));
    const isArgument = context.blockOf(source)?.body.fields.has(String(path[0]));
    if (isArgument || !answers.some((text) => after.includes(text) && !before.includes(text))) continue;
    const location = context.locate(object, clue.difference.path);
    const fixes = [
      ignoreFix(context, object, [clue.difference]),
      revertFix(context, object, clue.difference),
    ];
    const title = `${code(source.block)} now finds something else`;
    return {
      predicate: clue.predicate,
      attribute: clue.attribute,
      location,
      via: origin.via,
      next: { object: source, lead: 'That value comes from' },
      cause: { kind: 'volatile_value', title, location, fixes },
    };
  }
  return undefined;
}

export function driftOf(object: PlanObject, { path }: Difference): Difference | undefined {
  // A refresh often turns an absent value into an empty one, which nobody did.
  return object.drift?.differences.find(
    (drift) => overlaps(drift.path, path) && Boolean(drift.before ?? drift.after),
  );
}

/** A cloud that files a value under another argument makes a difference that no apply settles. */
function filedElsewhere({ change }: PlanObject, { before, after }: Difference): string {
  const isList = Array.isArray(after) && after.length > 0;
  const other =
    isList && isEmpty(before)
      ? keysOf(change.before).find((key) => isSame(childOf(change.before, key), after))
      : undefined;
  if (other === undefined) return '';
  return `. The object already has that value, but as ${code(String(other))}, so a new one may differ in the same way`;
}

function ownChange({ context }: Investigation, object: PlanObject, clues: Clue[], clue: Clue): Link {
  const { difference, attribute, predicate } = clue;
  const location = context.locate(object, difference.path);
  const differences = clues.map((each) => each.difference);
  const ignore = ignoreFix(context, object, differences);
  if (object.change.importing) {
    const title = `The configuration of ${code(object.block)} differs from the imported object`;
    const fixes = [adoptFix(context, object, differences), ignore];
    const reason = `${predicate}: the object being imported does not match the configuration`;
    return rootLink(reason, { kind: 'import_mismatch', title, location, fixes }, attribute);
  }
  const drift = driftOf(object, difference);
  if (
    drift &&
    (isEmpty(drift.before) ||
      !isSame(drift.path as string[], difference.path as string[]) ||
      isSame(drift.before, difference.after))
  ) {
    const title = `${code(attribute)} of ${code(object.block)} was changed outside Terraform`;
    const fixes = [adoptFix(context, object, differences), ignore];
    const reason = `${predicate}: it was changed outside Terraform, and the plan puts it back`;
    return rootLink(reason, { kind: 'drift', title, location, fixes }, attribute);
  }
  const { literal, via, expression } = likelyEdit(clue.origins, difference);
  const link = rootLink(
    predicate + filedElsewhere(object, difference),
    {
      kind: 'argument_changed',
      title: `${code(attribute)} changed on ${code(object.block)}`,
      location: locationOf(expression) ?? location,
      fixes: [revertFix(context, object, difference, literal), ignore],
    },
    attribute,
  );
  return { ...link, location, via };
}

function unexplained(context: Context, object: PlanObject, clue: Clue): Link {
  const { origins, difference, attribute, predicate } = clue;
  const location = context.locate(object, difference.path);
  const hidden = origins.find((origin) => origin.kind === 'hidden');
  // With nothing unknown going in, only an impure function can make a written value unknown.
  const isBlind = hidden !== undefined || !context.blockOf(object);
  const looksVolatile = textsOf(difference.before).some((text) => TIME_OR_UUID.test(text));
  if (isBlind ? looksVolatile : origins.length > 0) {
    const reason = `${isBlind ? 'no other change accounts for it' : 'nothing that it refers to changes'}, so it probably uses a function such as \`timestamp()\` or \`uuid()\``;
    return volatileLink(context, object, clue, reason);
  }
  const reason = hidden
    ? `it comes from ${code(hidden.name)}, and a plan does not say what a local holds. Add the configuration to follow it`
    : !context.blockOf(object)
      ? 'this form of the plan does not say where it comes from'
      : 'the provider decided so, and the plan does not say why';
  const title = `${code(attribute)} of ${code(object.block)} is unknown, for a reason that the plan does not show`;
  return rootLink(`${predicate}: ${reason}`, { kind: 'unknown', title, location, fixes: [] }, attribute);
}

/** Explains why some of an object's values change. `opening` is the words before "because". */
export function changedValueLink(
  investigation: Investigation,
  object: PlanObject,
  differences: Difference[],
  opening: string,
): Link | undefined {
  const { context, renames, shifts } = investigation;
  const forced = [...new Set(object.replacePaths.map((path) => String(path[0])))];
  const clues = differences.slice(0, MOST_CLUES).map((difference): Clue => {
    const others = forced.filter((name) => name !== difference.path[0]);
    const also =
      others.length > 0 && others.length < forced.length ? ` (${listOf(others)} would force it too)` : '';
    return {
      difference,
      attribute: formatPath(difference.path),
      origins: context.originsOf(object, difference.path),
      predicate: `${opening} because ${describe(context, difference)}${also}`,
    };
  });
  const [best] = clues
    .flatMap((clue) => {
      const culprit = upstream(investigation, object, clue);
      return culprit ? [{ clue, culprit }] : [];
    })
    .sort((a, b) => b.culprit.certainty - a.culprit.certainty);
  const known = clues.filter(({ difference }) => !difference.unknown);

  if (best?.culprit.certainty !== CERTAINTY.matched) {
    for (const clue of clues) {
      const link = volatileCall(context, object, clue);
      if (link) return link;
    }
  }
  if (best && (best.culprit.certainty > CERTAINTY.guessed || known.length === 0)) {
    const { clue, culprit } = best;
    const location = context.locate(object, clue.difference.path);
    const lead = `That value ${culprit.certainty <= CERTAINTY.alike ? 'probably ' : ''}comes from`;
    const link = { predicate: clue.predicate, attribute: clue.attribute, location, via: culprit.via };
    const source = culprit.object;
    if (source.action !== 'create' || source.drift || renames.has(source))
      return { ...link, next: { ...culprit, lead } };
    const title = `${code(clue.attribute)} of ${code(object.block)} now comes from a new object`;
    const fixes = [revertFix(context, object, clue.difference)];
    const predicate = `${clue.predicate}: it now comes from ${code(source.address)}, which does not exist yet`;
    return { ...link, predicate, cause: { kind: 'argument_changed', title, location, fixes } };
  }
  const [first] = known;
  const shift = shifts.get(object);
  if (first && shift) return shiftLink(investigation, object, shift, first.predicate, first.attribute);
  if (first) {
    const lookups = object.change.importing
      ? []
      : known.filter(({ difference }) => !driftOf(object, difference));
    const [lookup] = lookups.flatMap((clue) => freshLookup(context, object, clue) ?? []);
    return lookup ?? ownChange(investigation, object, known, first);
  }
  const clue = clues.find(({ origins }) => origins.length > 0) ?? clues[0];
  return clue && unexplained(context, object, clue);
}
