import { isJsonObject, type Json, type JsonObject } from '../contract';

/** Terraform's "(known after apply)". */
export const unknown = Symbol('unknown');

export type Value = string | number | boolean | null | typeof unknown | Value[] | Values;
export interface Values {
  [key: string]: Value;
}
export type Path = (string | number)[];

export function isValues(value: Value | undefined): value is Values {
  return isJsonObject(value);
}

export function isKnown(value: Value): value is Json {
  if (Array.isArray(value)) return value.every(isKnown);
  return isValues(value) ? Object.values(value).every(isKnown) : value !== unknown;
}

/** The providers' SDK cannot tell an absent value from its type's zero. */
export function isBlank(value: Value | undefined): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isValues(value) ? Object.keys(value).length === 0 : !value;
}

/** The providers' own rules see a value that is not known yet as its type's zero. */
export function readsAsBlank(value: Value | undefined): boolean {
  return value === unknown || isBlank(value);
}

export function text(value: Value | undefined): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function listOf(value: Json | undefined): Json[];
export function listOf(value: Value | undefined): Value[];
export function listOf(value: Value | undefined): Value[] {
  return Array.isArray(value) ? value : [];
}

export function mapOf(value: Json | undefined): JsonObject;
export function mapOf(value: Value | undefined): Values;
export function mapOf(value: Value | undefined): Values {
  return isValues(value) ? value : {};
}

/** The first of a list of blocks, which is most often the only one. */
export function firstOf(value: Json | undefined): JsonObject;
export function firstOf(value: Value | undefined): Values;
export function firstOf(value: Value | undefined): Values {
  return mapOf(listOf(value)[0]);
}

/** Every value under a dotted key, such as `load_balancer.target_group_arn`, through any lists. */
export function valuesAt(values: Values, key: string): Value[] {
  return key
    .split('.')
    .reduce<Value[]>((found, step) => found.flatMap((value) => mapOf(value)[step] ?? []), [values]);
}

export function mapValues<From, To>(
  record: Record<string, From>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value, key)]));
}

export function filterEntries<T>(
  record: Record<string, T>,
  keep: (key: string, value: T) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key, value]) => keep(key, value)));
}

/** Applies to `current` the difference between two maps, leaving other people's keys alone. */
export function patchMap<T>(
  current: Record<string, T>,
  before: Record<string, T>,
  after: Record<string, T>,
): Record<string, T> {
  return {
    ...filterEntries(current, (key) => !Object.hasOwn(before, key) || Object.hasOwn(after, key)),
    ...filterEntries(after, (key, value) => before[key] !== value),
  };
}
