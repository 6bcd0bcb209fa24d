// A value whose schema leaves its type open is kept as state files keep it: `{ type, value }`.
import { isJsonObject, type Json } from '../contract';
import type { ValueType } from './schema';
import { mapValues } from './values';

/** Terraform's notation, which has tuples too. */
export type OpenType = Json;

function scalarTypeOf(value: Json): OpenType {
  return typeof value === 'boolean' ? 'bool' : typeof value;
}

/** The type of one element or field. */
export function typeWithin(type: OpenType | undefined, key: string): OpenType | undefined {
  const [kind, inner] = Array.isArray(type) ? type : [];
  if (kind === 'tuple') return Array.isArray(inner) ? inner[Number(key)] : undefined;
  if (kind === 'object') return isJsonObject(inner) ? inner[key] : undefined;
  return inner;
}

/** A type for a value: that of `hint` as far as the value allows, and otherwise the type of a literal. */
export function typeLike(value: Json, hint: OpenType | undefined, ofScalar = scalarTypeOf): OpenType {
  if (value === null) return hint ?? 'dynamic';
  if (typeof value !== 'object') return ofScalar(value);
  const [kind, inner] = Array.isArray(hint) ? hint : [];
  const isCollection = Array.isArray(value) ? kind === 'list' || kind === 'set' : kind === 'map';
  const types = Object.entries(value).map(
    ([key, item]) => [key, typeLike(item, typeWithin(hint, key), ofScalar)] as const,
  );
  const isUniform = new Set(types.map(([, type]) => JSON.stringify(type))).size <= 1;
  if (isCollection && isUniform) return [kind ?? null, types[0]?.[1] ?? inner ?? 'dynamic'];
  return Array.isArray(value)
    ? ['tuple', types.map(([, type]) => type)]
    : ['object', Object.fromEntries(types)];
}

/** Changes each value of no fixed type, at any depth. */
export function mapOpenValues(value: Json, type: ValueType | undefined, change: (open: Json) => Json): Json {
  if (type === 'dynamic') return change(value);
  if (!Array.isArray(type) || typeof value !== 'object' || value === null) return value;
  const inner = (key: string): ValueType | undefined => (type[0] === 'object' ? type[1][key] : type[1]);
  return Array.isArray(value)
    ? value.map((item) => mapOpenValues(item, inner(''), change))
    : mapValues(value, (item, key) => mapOpenValues(item, inner(key), change));
}
