import { closest } from 'fastest-levenshtein';
import { isJsonObject, type Json, type JsonObject, UserError } from '../contract';
import { typeLike } from './open-values';
import type { ValueType } from './schema';
import { filterEntries, listOf, mapOf, mapValues } from './values';

/** Merges values that a person wrote over an object's own, checking them against the schema. */
export function mergeFields(
  fields: Record<string, ValueType>,
  current: JsonObject,
  input: JsonObject,
  where: string,
): JsonObject {
  const merged = mapValues(input, (value, name) => {
    const type = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (type) return mergeValue(type, current[name] ?? null, value, `${where}.${name}`);
    throw new UserError(`${where} has no "${name}". Did you mean "${closest(name, Object.keys(fields))}"?`);
  });
  return { ...current, ...merged };
}

function mergeValue(type: ValueType, current: Json, input: Json, where: string): Json {
  if (input === null) return null;
  if (type === 'dynamic') return { type: typeLike(input, mapOf(current).type), value: input };
  if (typeof type === 'string') {
    if (type === 'string' && typeof input !== 'object') return String(input);
    if (typeof input === (type === 'bool' ? 'boolean' : type)) return input;
    throw new UserError(`${where} must be ${type === 'bool' ? 'true or false' : `a ${type}`}.`);
  }
  if (type[0] === 'object' || type[0] === 'map') {
    if (!isJsonObject(input)) throw new UserError(`${where} must be a map of names to values.`);
    if (type[0] === 'object') return mergeFields(type[1], mapOf(current), input, where);
    const element = type[1];
    const written = mapValues(input, (value, key) => mergeValue(element, null, value, `${where}.${key}`));
    return filterEntries({ ...mapOf(current), ...written }, (_, value) => value !== null);
  }
  const [kind, element] = type;
  const existing = listOf(current);
  // A lone block may be written without its list.
  if (isJsonObject(input) && element[0] === 'object') {
    return [mergeValue(element, existing[0] ?? null, input, where), ...existing.slice(1)];
  }
  if (!Array.isArray(input) || input.includes(null))
    throw new UserError(`${where} must be a list with no nulls.`);
  return input.map((item, index) =>
    mergeValue(element, kind === 'list' ? (existing[index] ?? null) : null, item, `${where}[${index}]`),
  );
}
