import type { Json, JsonObject } from '../contract';
import { zeroOf, type Block } from './schema';
import { firstOf, isKnown, listOf, mapOf, mapValues, unknown, type Value, type Values } from './values';

/** Settles a plan's unknowns with the values that the cloud chose, or else with zeros. */
export function resolveUnknowns(
  block: Block,
  planned: Values | typeof unknown,
  chosen: JsonObject,
): JsonObject {
  function plannedValue(name: string): Value {
    return planned === unknown ? unknown : (planned[name] ?? null);
  }
  return {
    ...mapValues(block.attributes, (attribute, name): Json => {
      const value = plannedValue(name);
      return isKnown(value) ? value : (chosen[name] ?? attribute.default ?? zeroOf(attribute.type));
    }),
    ...mapValues(block.blocks, (nested, name): Json => {
      const value = plannedValue(name);
      if (isKnown(value)) return value;
      if (nested.nesting === 'single') {
        return value === unknown ? null : resolveUnknowns(nested.block, mapOf(value), mapOf(chosen[name]));
      }
      return value === unknown
        ? listOf(chosen[name]).map((element) => resolveUnknowns(nested.block, unknown, mapOf(element)))
        : listOf(value).map((element) =>
            resolveUnknowns(nested.block, mapOf(element), firstOf(chosen[name])),
          );
    }),
  };
}
