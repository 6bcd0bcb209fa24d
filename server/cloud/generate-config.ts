import type { Json, JsonObject } from '../contract';
import type { ResourceDefinition } from './definition';
import { conform, type Block } from './schema';
import { isBlank, isValues, listOf, mapOf, mapValues } from './values';

function holdsNothing(value: Json): boolean {
  if (Array.isArray(value)) return value.every(holdsNothing);
  return isValues(value) ? Object.values(value).every(holdsNothing) : isBlank(value);
}

function argumentsIn(block: Block, values: JsonObject): JsonObject {
  return {
    ...mapValues(block.attributes, (attribute, name): Json => {
      const value = values[name] ?? null;
      if (attribute.required) return value;
      const isImplied = attribute.default === undefined && isBlank(value);
      return !attribute.optional || isImplied || (attribute.deprecated && attribute.computed) ? null : value;
    }),
    ...mapValues(block.blocks, (nested, name): Json => {
      const value = values[name] ?? null;
      if (nested.computed && holdsNothing(value)) return null;
      if (nested.nesting === 'single') return value && argumentsIn(nested.block, mapOf(value));
      return listOf(value).map((element) => argumentsIn(nested.block, mapOf(element)));
    }),
  };
}

/** For `plan -generate-config-out`: arguments that describe an imported object, and that can stand together. */
export function generateConfig(definition: ResourceDefinition, state: JsonObject): JsonObject {
  const { block } = definition.facts;
  const config = argumentsIn(block, state);
  const name = definition.nameFrom ?? 'name';
  if (block.attributes.id?.computed) config.id = null;
  for (const [kept, dropped] of [[name, `${name}_prefix`] as const, ...(definition.conflicts ?? [])]) {
    if (!isBlank(config[kept])) config[dropped] = null;
  }
  for (const copy of Object.keys(definition.mirrors ?? {})) config[copy] = null;
  return conform(block, config);
}
