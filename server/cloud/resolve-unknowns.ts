import type { Json, JsonObject } from '../contract';
import type { Guess } from './definition';
import { zeroOf, type Block } from './schema';
import { firstOf, isKnown, listOf, mapOf, mapValues, unknown, type Value, type Values } from './values';

/** Settles a plan's unknowns with the values that the cloud chose, or else with guesses, or else with zeros. */
export function resolveUnknowns(
  block: Block,
  planned: Values | typeof unknown,
  chosen: JsonObject,
  guess?: Guess,
  prefix = '',
): JsonObject {
  function plannedValue(name: string): Value {
    return planned === unknown ? unknown : (planned[name] ?? null);
  }
  const siblings = mapValues(block.attributes, (_, name): Json => {
    const value = plannedValue(name);
    return isKnown(value) ? value : null;
  });
  return {
    ...mapValues(block.attributes, ({ type, optional = false, default: preset }, name): Json => {
      const value = plannedValue(name);
      if (isKnown(value)) return value;
      const path = prefix + name;
      const key = path.replace(/\.\d+/g, '');
      return chosen[name] ?? preset ?? guess?.({ key, path, type, optional, siblings }) ?? zeroOf(type);
    }),
    ...mapValues(block.blocks, (nested, name): Json => {
      const value = plannedValue(name);
      if (isKnown(value)) return value;
      function resolve(element: Values | typeof unknown, given: Json | undefined, index: number): JsonObject {
        return resolveUnknowns(nested.block, element, mapOf(given), guess, `${prefix}${name}.${index}.`);
      }
      if (nested.nesting === 'single')
        return value === unknown ? null : resolve(mapOf(value), chosen[name], 0);
      if (value !== unknown) {
        return listOf(value).map((element, index) => resolve(mapOf(element), firstOf(chosen[name]), index));
      }
      // A cloud answers with its settings for a lone block, and code reads them with [0].
      const guessed = guess && nested.max === 1 ? [{}] : [];
      return listOf(chosen[name] ?? guessed).map((element, index) => resolve(unknown, element, index));
    }),
  };
}
