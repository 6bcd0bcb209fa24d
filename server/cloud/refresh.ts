import type { JsonObject } from '../contract';
import type { ResourceDefinition } from './definition';
import { withSketchedValues } from './generic/sketched-values';
import { conform, equivalent, fieldTypes } from './schema';
import { mapValues } from './values';

/** An object as its provider reads it back. With no state, as it is imported. */
export function refresh(
  definition: ResourceDefinition,
  stored: JsonObject,
  state: JsonObject | undefined,
  settings: JsonObject | undefined,
): JsonObject {
  const { block } = definition.facts;
  // An object that an older version of the provider made lacks the newer fields.
  const both = { ...state, ...stored };
  const whole = definition.facts.sketched ? withSketchedValues(definition.facts, both) : both;
  const read = { ...whole, ...definition.provider.fromCloud?.(whole, state ?? {}, settings) };
  const stateOnly = ['timeouts', ...(definition.stateOnly ?? [])];
  const refreshed = mapValues(fieldTypes(block), (type, name) => {
    if (stateOnly.includes(name)) return (state ? state[name] : block.attributes[name]?.default) ?? null;
    // Keeping the state's own spelling of an equal value avoids drift from null to empty.
    const kept = state?.[name] ?? null;
    return (kept !== null || !block.attributes[name]?.computed) && state && equivalent(type, kept, read[name])
      ? kept
      : (read[name] ?? null);
  });
  return conform(block, refreshed);
}
