import { formatPath } from '../address';
import { uniqueBy } from '../collections';
import type { Context } from '../context';
import { ignoreFixes, revertFix, steadyValueFix } from '../fixes/arguments';
import { stayFixes } from '../fixes/lifecycle';
import type { PlanObject } from '../objects';
import { locationOf } from '../source/expression';
import type { Origin } from '../trace';
import { textsOf, type Difference } from '../values';
import { code, listOf } from '../words';
import { CERTAINTY, type Culprit } from './culprits';
import { describe, wholeChange } from './describe';
import type { Investigation } from './investigation';
import { rootLink, type Link } from './link';
import { lookupLink } from './lookups';
import { shiftLink } from './moved';
import { driftOf, ownChange, type Clue } from './own-change';

/** A block can force a replacement with hundreds of values; a few are enough to find the cause. */
const MOST_CLUES = 24;
const UNKNOWN_UNTIL_APPLY = new Set(['timestamp', 'uuid', 'bcrypt']);
const TIME_OR_UUID = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ|^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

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
        : `${code(clue.attribute)} of ${code(object.block)} is ${reason.includes('probably') ? 'probably ' : ''}new on every run`,
      location: locationOf(called?.expression) ?? context.locate(object, path),
      fixes: [steadyValueFix(object), ...ignoreFixes(context, object, [clue.difference])],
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

/** A value that is unknown because it refers to an object that does not exist yet. */
function newSourceLink(
  context: Context,
  object: PlanObject,
  clue: Clue,
  source: PlanObject,
): Pick<Link, 'predicate' | 'cause'> {
  const { attribute, difference, origins } = clue;
  const location = context.locate(object, difference.path);
  const holder = textsOf(difference.before)
    .map((text) => context.objects.withId(text))
    .find(Boolean);
  const isAmongOthers = origins.some(
    (origin) =>
      origin.kind === 'object' && origin.pattern.block === source.block && origin.pattern.keys.includes(null),
  );
  if (holder?.block !== source.block || holder.action === 'delete' || !isAmongOthers) {
    const title = `${code(attribute)} of ${code(object.block)} now comes from a new object`;
    const predicate = `${clue.predicate}: it now comes from ${code(source.address)}, which does not exist yet`;
    return {
      predicate,
      cause: { kind: 'argument_changed', title, location, fixes: [revertFix(context, object, difference)] },
    };
  }
  const call = origins.find((origin) => origin.kind === 'function');
  const result = call
    ? `${code(`${call.name}()`)} of a collection with one unknown item is wholly unknown`
    : 'one unknown item can make the whole result unknown';
  const fixes = [
    {
      id: `pick:${object.block}`,
      title: `Take ${code(attribute)} from ${code(holder.address)} by its own key or index`,
      cost: 'None: that is the object that it uses now.',
      goal: 'get-through' as const,
      edits: revertFix(context, object, difference).edits,
    },
    ...ignoreFixes(context, object, [difference]),
  ];
  return {
    predicate: `${clue.predicate}: it is worked out from a collection that gains ${code(source.address)}, and ${result}`,
    cause: {
      kind: 'argument_changed',
      title: `A new item makes ${code(attribute)} of ${code(object.block)} unknown`,
      location,
      fixes,
    },
  };
}

/** With no references to go by: a new object of the type that an argument such as `subnet_id` is named for. */
function newObjectFor({ objects }: Context, { path }: Difference): PlanObject | undefined {
  const subject = /^(\w+)_(?:id|arn)s?$/.exec(String(path.findLast((step) => typeof step === 'string')))?.[1];
  return objects.createdByType().find(({ resource }) => resource.type.endsWith(`_${subject}`));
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
  const created = context.plan.text && isBlind ? newObjectFor(context, difference) : undefined;
  if (created) {
    const title = `${code(attribute)} of ${code(object.block)} probably depends on a new object`;
    const reason = `it probably depends on ${code(created.address)}, which does not exist yet. One unknown item can make a whole collection unknown`;
    const fixes = ignoreFixes(context, object, [difference]);
    return rootLink(
      `${predicate}: ${reason}`,
      { kind: 'argument_changed', title, location, fixes },
      attribute,
    );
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
  const changes = uniqueBy(
    differences.slice(0, MOST_CLUES).map((difference) => wholeChange(object, difference)),
    ({ path }) => formatPath(path),
  );
  const clues = changes.map((difference): Clue => {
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
      return {
        ...link,
        next: { ...culprit, lead },
        fixes: source.action === 'replace' ? stayFixes(context, object, clue.difference) : [],
      };
    return { ...link, ...newSourceLink(context, object, clue, source) };
  }
  const [first] = known;
  if (first) {
    const lookups = object.change.importing
      ? []
      : known.filter(({ difference }) => !driftOf(object, difference));
    const [lookup] = lookups.flatMap((clue) => lookupLink(context, object, clue) ?? []);
    const shift = shifts.get(object);
    // A lookup that is itself counted shifts with the rest.
    if (shift && (!lookup || lookup.next?.object.keys.some((key) => typeof key === 'number')))
      return shiftLink(investigation, object, shift, first.predicate, first.attribute);
    return lookup ?? ownChange(investigation, object, known, first);
  }
  const clue = clues.find(({ origins }) => origins.length > 0) ?? clues[0];
  return clue && unexplained(context, object, clue);
}
