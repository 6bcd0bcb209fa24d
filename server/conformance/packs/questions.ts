import { isDeepStrictEqual } from 'node:util';
import {
  changeKindOf,
  zeroOf,
  type Block,
  type ChangeKind,
  isBlank,
  type Value,
  type Values,
} from '../../cloud';
import { propose, type Planner } from '../survey/ask';
import { mapObject, objectsIn, readArgument, type Argument } from '../survey/configuration';

/** `unclear`: the provider named only a block around the argument, and other things in that block changed too. */
export type Effect = 'replace' | 'update' | 'partly' | 'unclear' | 'none';
export interface Observation {
  kind: ChangeKind;
  effect: Effect;
}

/** The state that applying a configuration would leave, with whatever the cloud chooses left empty. */
function stateOf(block: Block, config: Values): Values {
  return mapObject(
    block,
    (name, { type, computed, writeOnly, default: usual }) =>
      writeOnly ? null : (config[name] ?? usual ?? (computed ? zeroOf(type) : null)),
    (name, nested) => objectsIn(config[name]).map((element) => stateOf(nested.block, element)),
  );
}

function isChange(argument: Argument, before: Value, after: Value): boolean {
  if ('nested' in argument) return objectsIn(before).length !== objectsIn(after).length;
  return !isDeepStrictEqual(before, after) && !(isBlank(before) && isBlank(after));
}

/** What a plan from one whole configuration to another says of an argument. Undefined if it is refused. */
export async function askChange(
  planner: Planner,
  block: Block,
  from: Values,
  to: Values,
): Promise<((argument: Argument) => Observation) | undefined> {
  const prior: Values = { ...stateOf(block, from), ...('id' in block.attributes && { id: 'existing' }) };
  const result = await planner(prior, propose(block, prior, to), to);
  if ('failure' in result) return undefined;
  const paths = result.replace.map((path) => path.filter((step) => typeof step === 'string').join('.'));

  function effectOn(argument: Argument, before: Value, after: Value): Effect {
    const { name } = argument;
    // Terraform ignores a path that a provider names unless the value there really changes.
    if (!isChange(argument, before, after)) return 'none';
    if (paths.includes(name)) return 'replace';
    if (paths.some((path) => name.startsWith(`${path}.`))) return 'unclear';
    return 'attribute' in argument && paths.some((path) => path.startsWith(`${name}.`)) ? 'partly' : 'update';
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
