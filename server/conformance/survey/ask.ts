import { isDeepStrictEqual } from 'node:util';
import {
  type Block,
  isValues,
  type Path,
  resolveUnknowns,
  unknown,
  type Value,
  type Values,
} from '../../cloud';
import type { Json, JsonObject } from '../../contract';
import { complete, mapObject, objectsIn, withArgument, withUnknowns } from './configuration';

export type PlanResult =
  { planned: Values; replace: Path[] } | { failure: 'refused' | 'crashed'; reason?: string };

/** PlanResourceChange for one resource type, on a real provider or on the sandbox. */
export type Planner = (prior: Values | undefined, proposed: Values, config: Values) => Promise<PlanResult>;

/** `none`, `update`, `refused`, `crashed`, or `replace` followed by the paths that force it. */
export type Answer = string;

export function isAnswered(answer: Answer): boolean {
  return answer !== 'refused' && answer !== 'crashed';
}

export interface Subject {
  /** The object as it would be planned for creation with the argument at this value. */
  create(argument: string, value: Json, given?: JsonObject): Promise<PlanResult>;
  /** What happens to that object when the argument changes. */
  ask(argument: string, from: Json, to: Json, given?: JsonObject): Promise<Answer>;
}

/** As Terraform proposes: the configuration, with unset computed values taken from the prior state. */
export function propose(block: Block, prior: Values | undefined, config: Values): Values {
  return mapObject(
    block,
    (name, { computed }) => config[name] ?? (computed ? (prior?.[name] ?? null) : null),
    (name, nested) =>
      objectsIn(config[name]).map((element, index) => {
        const priors = objectsIn(prior?.[name]);
        const match =
          nested.nesting === 'set'
            ? priors.find((other) => isDeepStrictEqual(other, propose(nested.block, other, element)))
            : priors[index];
        return propose(nested.block, match, element);
      }),
  );
}

function valueAt(object: Values, path: Path): Value {
  return path.reduce<Value>((value, step) => {
    if (value === unknown) return value;
    if (Array.isArray(value)) return value[Number(step)] ?? null;
    return isValues(value) ? (value[step] ?? null) : null;
  }, object);
}

export function subjectOf(block: Block, base: JsonObject, planner: Planner): Subject {
  const creations = new Map<string, Promise<PlanResult>>();

  function configure(argument: string, value: Json, given: JsonObject = {}): Values {
    const settings: [string, Json][] = [...Object.entries(given), [argument, value]];
    return complete(
      block,
      settings.reduce<Values>(
        (part, [name, setting]) => withArgument(part, name, withUnknowns(setting)),
        base,
      ),
    );
  }

  function create(argument: string, value: Json, given?: JsonObject): Promise<PlanResult> {
    const config = configure(argument, value, given);
    const key = JSON.stringify(config);
    const creation = creations.get(key) ?? planner(undefined, config, config);
    creations.set(key, creation);
    return creation;
  }

  async function ask(argument: string, from: Json, to: Json, given?: JsonObject): Promise<Answer> {
    const creation = await create(argument, from, given);
    if ('failure' in creation) return creation.failure;
    // This stands in for an apply: whatever the cloud would have chosen is empty.
    const prior = { ...resolveUnknowns(block, creation.planned, {}), id: 'existing' };
    const config = configure(argument, to, given);
    const result = await planner(prior, propose(block, prior, config), config);
    if ('failure' in result) return result.failure;

    // Terraform ignores a path that a provider names unless the value there really changes.
    const changesAt = (path: Path): boolean =>
      !isDeepStrictEqual(valueAt(prior, path), valueAt(result.planned, path));
    const forcing = new Set(result.replace.filter(changesAt).map((path) => path.join('.')));
    if (forcing.size > 0) return `replace ${[...forcing].sort().join(' ')}`;
    return changesAt(argument.split('.').slice(0, 1)) ? 'update' : 'none';
  }

  return { create, ask };
}
