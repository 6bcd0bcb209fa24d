import { isDeepStrictEqual } from 'node:util';
import {
  changeKindOf,
  zeroOf,
  type Block,
  type ChangeKind,
  isBlank,
  type Value,
  type Values,
  type ValueType,
} from '../../cloud';
import { propose, type Planner, type PlanResult } from '../survey/ask';
import { mapObject, objectsIn, readArgument, type Argument } from '../survey/configuration';

/** `unclear`: the provider named a block around the argument, or a computed attribute, and not the argument. */
export type Effect = 'replace' | 'update' | 'partly' | 'unclear' | 'none';
export interface Observation {
  kind: ChangeKind;
  effect: Effect;
}

/** The state that applying a configuration would leave, with whatever the cloud chooses left empty. */
function stateOf(block: Block, config: Values, emptyOf: (type: ValueType) => Value): Values {
  return mapObject(
    block,
    (name, { type, computed, writeOnly, default: usual }) =>
      writeOnly ? null : (config[name] ?? usual ?? (computed ? emptyOf(type) : null)),
    (name, nested) => objectsIn(config[name]).map((element) => stateOf(nested.block, element, emptyOf)),
  );
}

function isChange(argument: Argument, before: Value, after: Value): boolean {
  if ('nested' in argument) return objectsIn(before).length !== objectsIn(after).length;
  return !isDeepStrictEqual(before, after) && !(isBlank(before) && isBlank(after));
}

/** Attributes that nobody sets, and that force on an argument's behalf, as `effective_labels` does for `labels`. */
function forcingProxies(block: Block, prior: Values, result: PlanResult): string[] {
  if ('failure' in result) return [];
  return result.replace
    .map(([name]) => String(name))
    .filter((name) => {
      const attribute = block.attributes[name];
      const isProxy = name === 'tags_all' || (name !== 'id' && attribute?.computed && !attribute.optional);
      return isProxy && !isDeepStrictEqual(prior[name], result.planned[name]);
    });
}

/** What a plan from one whole configuration to another says of an argument. Undefined if it is refused. */
export async function askChange(
  planner: Planner,
  block: Block,
  from: Values,
  to: Values,
): Promise<((argument: Argument) => Observation) | undefined> {
  // Only the older SDK gives a type an optional `id`. The plugin framework takes no "" for a time or an ARN.
  const emptyOf = (type: ValueType): Value =>
    block.attributes.id?.optional || type !== 'string' ? zeroOf(type) : null;
  const prior: Values = {
    ...stateOf(block, from, emptyOf),
    ...('id' in block.attributes && { id: 'existing' }),
  };
  const result = await planner(prior, propose(block, prior, to), to);
  if ('failure' in result) return undefined;
  let byProxy = forcingProxies(block, prior, result);
  if (byProxy.length > 0) {
    // The made-up state may force these with no change at all.
    const anyway = forcingProxies(block, prior, await planner(prior, propose(block, prior, from), from));
    byProxy = byProxy.filter((name) => !anyway.includes(name));
  }
  const paths = result.replace.map((path) => path.filter((step) => typeof step === 'string').join('.'));

  function effectOn(argument: Argument, before: Value, after: Value): Effect {
    const { name } = argument;
    // Terraform ignores a path that a provider names unless the value there really changes.
    if (!isChange(argument, before, after)) return 'none';
    if (paths.includes(name)) return 'replace';
    const around = paths.find((path) => name.startsWith(`${path}.`));
    if (around !== undefined) {
      // A list that keeps its length is named only by a rule on all that it holds.
      const [was, is] = [prior, to].map((object) => objectsIn(readArgument(object, around)).length);
      return !argument.inSet && was === is ? 'replace' : 'unclear';
    }
    if ('attribute' in argument && paths.some((path) => path.startsWith(`${name}.`))) return 'partly';
    return byProxy.length > 0 ? 'unclear' : 'update';
  }
  return (argument) => {
    const before = readArgument(prior, argument.name);
    const planned = readArgument(result.planned, argument.name);
    const wanted = readArgument(to, argument.name);
    // A value that is left to the cloud may become unknown only because something else changes.
    const isLeft = wanted === null && 'attribute' in argument && argument.attribute.computed;
    return {
      kind: changeKindOf(before, wanted ?? planned),
      effect: isLeft && typeof planned === 'symbol' ? 'none' : effectOn(argument, before, planned),
    };
  };
}
