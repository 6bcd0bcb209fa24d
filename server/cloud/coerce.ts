import { isJsonObject, type Json, type JsonObject } from '../contract';
import { withPlainBlocks } from './protocol/open-blocks';
import { conform, fieldTypes, type Block, type ValueType } from './schema';
import { filterEntries, mapValues } from './values';

/** A value as another schema types it, or null where it cannot be made to fit. */
export function coerce(type: ValueType, value: Json | undefined): Json {
  if (value === undefined || value === null) return null;
  if (type === 'dynamic') return isJsonObject(value) && 'type' in value ? value : null;
  if (Array.isArray(type) && (type[0] === 'list' || type[0] === 'set')) {
    const items = Array.isArray(value) ? value : value === '' ? [] : [value];
    return items.map((item) => coerce(type[1], item)).filter((item) => item !== null);
  }
  // Providers turn a list of one block into a plain object, and back.
  if (Array.isArray(value)) return coerce(type, value[0]);
  if (typeof type !== 'string') {
    if (!isJsonObject(value)) return null;
    return type[0] === 'object'
      ? mapValues(type[1], (field, name) => coerce(field, value[name]))
      : mapValues(value, (item) => coerce(type[1], item));
  }
  if (isJsonObject(value)) return null;
  if (type === 'string') return String(value);
  if (type === 'bool') return String(value) === 'true';
  return value === '' || Number.isNaN(Number(value)) ? null : Number(value);
}

/** State that any version of the provider wrote, as this one has it. A new argument takes its default. */
export function upgradeState(block: Block, written: JsonObject): JsonObject {
  const state = withPlainBlocks(block, written);
  const added = filterEntries(block.attributes, (name) => !(name in state));
  return conform(block, {
    ...mapValues(fieldTypes(block), (type, name) => coerce(type, state[name])),
    ...mapValues(added, (attribute) => attribute.default ?? null),
  });
}
