// Learns a whole type's facts in a handful of plans, where the survey makes five for each argument.
import { type Block, type Facts, unknown, type Value, type Values } from '../../cloud';
import type { Json } from '../../contract';
import type { RealProvider } from '../real/real-provider';
import type { Planner } from '../survey/ask';
import {
  argumentsOf,
  complete,
  depthOf,
  isFixedBlock,
  mapObject,
  objectsIn,
  readArgument,
  withArgument,
  type Argument,
} from '../survey/configuration';
import { samplesFor } from '../survey/samples';
import { learnDefaults } from './defaults';
import { forcingFrom, isMixed, isTelling } from './forcing';
import { askChange, type Observation } from './questions';
import { validSamples } from './valid-samples';

/** A few types repeat a tree of blocks to tens of thousands of arguments. Their deepest are not asked about. */
const MOST_ARGUMENTS = 1500;
/** A plan of a large type can take seconds. After this long, what is still open is left unconfirmed. */
const PATIENCE = { top: 15_000, nested: 2500 };
const MOST_CRASHES = 4;
/** So many refusals before any change is answered mean that none will be. */
const MOST_REFUSALS = 24;

/** State never holds these, so no plan can show them changing. */
function isOutsideState(argument: Argument): boolean {
  return /^timeouts(\.|$)/.test(argument.name) || ('attribute' in argument && !!argument.attribute.writeOnly);
}

export function askableIn(block: Block): Argument[] {
  return argumentsOf(block).filter((argument) => !isOutsideState(argument));
}

export function withinReach(all: Argument[]): Argument[] {
  if (all.length > 4 * MOST_ARGUMENTS) return all.filter((argument) => depthOf(argument) === 0);
  const cutOff = all.map(depthOf).sort((a, b) => a - b)[MOST_ARGUMENTS] ?? Infinity;
  return all.filter((argument) => depthOf(argument) < Math.max(1, cutOff));
}

function bounded(planner: Planner, deadline: number, crashesAllowed: number): Planner {
  let [crashes, refusals] = [0, 0];
  return async (...request) => {
    if (crashes >= MOST_CRASHES || refusals >= MOST_REFUSALS || Date.now() > deadline)
      return { failure: 'refused' };
    // What crashes a provider, or makes it wait for its cloud, is mostly skipped for values that are unknown.
    if (
      crashes >= crashesAllowed &&
      Object.values(request[2]).filter((value) => value === unknown).length < 2
    )
      return { failure: 'refused' };
    const result = await planner(...request);
    if (!('failure' in result)) refusals = request[0] ? -Infinity : refusals;
    else if (result.failure === 'crashed') crashes += 1;
    else refusals += 1;
    return result;
  };
}

/** Makes configurations of one type. */
export interface Configurations {
  samples(argument: Argument): Json[];
  /** One of each block that `hasBlock` chooses, and the values that `valueOf` gives. */
  build(valueOf: (argument: Argument) => Value, hasBlock?: (argument: Argument) => boolean): Values;
  /** Only what is required, and the blocks that `hasBlock` chooses. */
  bare(hasBlock: (argument: Argument) => boolean): Values;
}

export async function configurationsOf(
  provider: RealProvider,
  { type, block }: Facts,
  asked: Argument[],
): Promise<Configurations> {
  const byName = new Map(asked.map((argument) => [argument.name, argument]));
  const build: Configurations['build'] = (valueOf, hasBlock = () => true) => {
    function part(inner: Block, prefix: string): Values {
      return mapObject(
        inner,
        (name) => {
          const argument = byName.get(prefix + name);
          return argument ? valueOf(argument) : null;
        },
        (name, nested) => {
          const argument = byName.get(prefix + name);
          const isPresent = argument && (nested.min || hasBlock(argument));
          return isPresent ? [part(nested.block, `${prefix}${name}.`)] : [];
        },
      );
    }
    return complete(block, part(block, ''));
  };
  const madeUp = build((argument) =>
    'attribute' in argument ? (validSamples(argument.name, argument.attribute.type, [])[0] ?? null) : null,
  );
  const complaints = await provider.validate(type, madeUp);
  const { base, cases } = samplesFor(type);
  const chosen = new Map(
    asked.map((argument) => [
      argument,
      'attribute' in argument
        ? (cases(argument.name)[0]?.values ??
          validSamples(argument.name, argument.attribute.type, complaints))
        : [],
    ]),
  );
  const samples = (argument: Argument): Json[] => chosen.get(argument) ?? [];
  const required = (argument: Argument): Value =>
    'attribute' in argument && argument.attribute.required ? (samples(argument)[0] ?? null) : null;
  return { samples, build, bare: (hasBlock) => complete(block, { ...build(required, hasBlock), ...base }) };
}

/** Only what an element must have. */
function leastOf(block: Block, config: Values): Values {
  return mapObject(
    block,
    (name, { required }) => (required ? (config[name] ?? null) : null),
    (name, nested) => (nested.min ? objectsIn(config[name]).map((one) => leastOf(nested.block, one)) : []),
  );
}

/** Every list of blocks gains an element, with the values of `other`. */
function lengthened(block: Block, config: Values, other: Values): Values {
  return mapObject(
    block,
    (name) => config[name] ?? null,
    (name, nested) =>
      objectsIn(config[name]).flatMap((first) => {
        const [second = {}] = objectsIn(other[name]);
        return [
          lengthened(nested.block, first, second),
          complete(nested.block, leastOf(nested.block, second)),
        ];
      }),
  );
}

/** The changes to try on one argument, the most telling first. */
export function changesOf(argument: Argument, samples: Json[], element: Value): [Value, Value][] {
  if ('nested' in argument) {
    const present = objectsIn(element);
    const [fewer, more] = argument.nested.min ? [present, [...present, {}]] : [[], present];
    return [
      [fewer, more],
      [more, fewer],
    ];
  }
  const values = samples.slice(0, 4);
  const first = values[0] ?? null;
  const changes = values.flatMap((from) =>
    values.filter((to) => to !== from).map((to): [Value, Value] => [from, to]),
  );
  changes.splice(1, 0, [first, unknown]);
  if (argument.attribute.optional) changes.push([null, first], [first, null]);
  return changes;
}

/** Asks a real provider for a type's defaults, and for what forces its replacement. `patience` scales the wait. */
export async function sweep(provider: RealProvider, schema: Facts, patience = 1): Promise<Facts> {
  const block = structuredClone(schema.block);
  const all = askableIn(block);
  const asked = withinReach(all);
  const started = Date.now();
  const planner = bounded(
    provider.plannerOf(schema.type),
    started + PATIENCE.top * patience,
    Math.min(patience, 2),
  );
  const { samples, build, bare } = await configurationsOf(provider, schema, asked);
  const isLate = (depth: number): boolean => depth > 0 && Date.now() > started + PATIENCE.nested * patience;
  const vague = (argument: Argument): Value =>
    'attribute' in argument && argument.attribute.required ? unknown : null;
  await learnDefaults(planner, asked, (depth) => {
    const isAbove = (argument: Argument): boolean => depthOf(argument) < depth;
    return [bare(isAbove), build(vague, isAbove)];
  });

  // A block that can be neither added nor removed has no answer of its own.
  const subjects = asked.filter(
    (argument) => !isFixedBlock(argument) && !('nested' in argument && argument.nested.nesting === 'single'),
  );
  const together = new Map(subjects.map((argument) => [argument, new Array<Observation>()]));
  async function askTogether(
    from: Values,
    to: Values,
    isAbout: (argument: Argument) => boolean,
  ): Promise<void> {
    const about = subjects.filter(isAbout);
    const observe = about.length > 0 && (await askChange(planner, block, from, to));
    if (observe) for (const argument of about) together.get(argument)?.push(observe(argument));
  }
  const filledWith = (which: number): Values => build((argument) => samples(argument)[which] ?? null);
  const [first, second, least] = [filledWith(0), filledWith(1), bare(() => false)];
  const isAttribute = (argument: Argument): boolean => 'attribute' in argument;
  const isAddedOptional = (argument: Argument): boolean =>
    depthOf(argument) === 0 &&
    objectsIn(least[argument.name]).length === 0 &&
    least[argument.name] !== first[argument.name];
  await askTogether(
    first,
    build(() => unknown),
    isAttribute,
  );
  await askTogether(first, second, isAttribute);
  await askTogether(second, first, isAttribute);
  await askTogether(least, first, isAddedOptional);
  await askTogether(first, least, isAddedOptional);
  await askTogether(
    first,
    lengthened(block, first, second),
    (argument) => 'nested' in argument && !isAddedOptional(argument),
  );

  async function askAlone(argument: Argument, thoroughly: boolean): Promise<Observation[]> {
    const sparse = bare(({ name }) => `${argument.name}.`.startsWith(`${name}.`));
    // Some arguments count only when others are set.
    for (const around of [sparse, first]) {
      const observations: Observation[] = [];
      const changes = changesOf(argument, samples(argument), readArgument(around, argument.name));
      for (const [from, to] of thoroughly ? changes : changes.slice(0, 3)) {
        const configure = (value: Value): Values =>
          complete(block, withArgument(around, argument.name, value));
        const observed = (await askChange(planner, block, configure(from), configure(to)))?.(argument);
        if (!observed || observed.effect === 'none') continue;
        // Nothing else changed, so it was this argument that forced.
        observations.push(observed.effect === 'unclear' ? { ...observed, effect: 'replace' } : observed);
        if (!thoroughly) break;
      }
      if (observations.length > 0) return observations;
    }
    return [];
  }

  /** Many a rule replaces for an unknown value, to be safe, and for few known ones. */
  async function askAmongUnknowns(argument: Argument): Promise<Observation[]> {
    const observations: Observation[] = [];
    for (const [from, which] of [
      [first, 1],
      [second, 0],
    ] as const) {
      const to = build((other) => (other === argument ? (samples(argument)[which] ?? null) : unknown));
      const observed = (await askChange(planner, block, from, to))?.(argument);
      if (observed) observations.push(observed);
    }
    return observations;
  }

  const shallowestFirst = subjects.toSorted((a, b) => depthOf(a) - depthOf(b));
  for (const argument of shallowestFirst) {
    const facts = 'nested' in argument ? argument.nested : argument.attribute;
    const seen = together.get(argument) ?? [];
    if (isLate(depthOf(argument))) {
      Object.assign(facts, forcingFrom(seen, []));
      continue;
    }
    if (seen.length === 1 && seen[0]?.kind === 'unknown' && seen[0].effect === 'replace')
      seen.push(...(await askAmongUnknowns(argument)));
    const isSettled =
      seen.some(isTelling) && !isMixed(seen) && seen.every(({ effect }) => effect !== 'unclear');
    let alone = isSettled ? [] : await askAlone(argument, isMixed(seen));
    if (!isMixed(seen) && isMixed([...seen, ...alone])) alone = await askAlone(argument, true);
    Object.assign(facts, forcingFrom(seen, alone));
  }
  const reached = new Set(asked);
  for (const argument of all.filter((candidate) => !reached.has(candidate)))
    ('nested' in argument ? argument.nested : argument.attribute).unconfirmed = true;

  const top = [...Object.values(block.attributes), ...Object.values(block.blocks)];
  return { ...schema, confirmed: top.every(({ unconfirmed }) => !unconfirmed), block };
}
