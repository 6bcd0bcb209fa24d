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
/** A plan takes time in proportion to its type's size. This bounds plans times arguments. */
const MOST_WORK = 300_000;
const MOST_CRASHES = 4;

function withinReach(all: Argument[]): Argument[] {
  const cutOff = all.map(depthOf).sort((a, b) => a - b)[MOST_ARGUMENTS] ?? Infinity;
  return all.filter((argument) => depthOf(argument) < Math.max(1, cutOff));
}

function bounded(planner: Planner, size: number): Planner {
  let [plans, crashes] = [0, 0];
  return async (...request) => {
    if (crashes >= MOST_CRASHES || plans++ > Math.max(12, MOST_WORK / size)) return { failure: 'refused' };
    const result = await planner(...request);
    if ('failure' in result && result.failure === 'crashed') crashes += 1;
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
  const { base } = samplesFor(type);
  const chosen = new Map(
    asked.map((argument) => [
      argument,
      'attribute' in argument ? validSamples(argument.name, argument.attribute.type, complaints) : [],
    ]),
  );
  const samples = (argument: Argument): Json[] => chosen.get(argument) ?? [];
  const required = (argument: Argument): Value =>
    'attribute' in argument && argument.attribute.required ? (samples(argument)[0] ?? null) : null;
  return { samples, build, bare: (hasBlock) => complete(block, { ...build(required, hasBlock), ...base }) };
}

/** Every list of blocks gains an element. */
function lengthened(block: Block, config: Values): Values {
  return mapObject(
    block,
    (name) => config[name] ?? null,
    (name, nested) =>
      objectsIn(config[name]).flatMap((first) => [
        lengthened(nested.block, first),
        complete(nested.block, {}),
      ]),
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

/** Asks a real provider for a type's defaults, and for what forces its replacement. */
export async function sweep(provider: RealProvider, schema: Facts): Promise<Facts> {
  const block = structuredClone(schema.block);
  const all = argumentsOf(block);
  const asked = withinReach(all);
  const planner = bounded(provider.plannerOf(schema.type), all.length);
  const { samples, build, bare } = await configurationsOf(provider, schema, asked);
  await learnDefaults(planner, asked, (depth) => bare((argument) => depthOf(argument) < depth));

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
    lengthened(block, first),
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
        // Nothing else changed, so it was this argument that made the block around it force.
        observations.push(observed.effect === 'unclear' ? { ...observed, effect: 'replace' } : observed);
        if (!thoroughly) break;
      }
      if (observations.length > 0) return observations;
    }
    return [];
  }

  const shallowestFirst = subjects.toSorted((a, b) => depthOf(a) - depthOf(b));
  for (const argument of shallowestFirst) {
    const facts = 'nested' in argument ? argument.nested : argument.attribute;
    // State never holds these, so no plan can show them changing.
    if (argument.name.startsWith('timeouts.') || ('attribute' in argument && argument.attribute.writeOnly))
      continue;
    const seen = together.get(argument) ?? [];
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
