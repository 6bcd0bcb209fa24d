import { isJsonObject, type Json, type ObjectSelector, objectSelectorSchema } from '../contract';
import type { InventoryObject } from '../engine';

/** The objects that a selector picks, living ones only. */
export function select(selector: ObjectSelector, world: InventoryObject[]): InventoryObject[] {
  return world.filter(
    ({ type, status, attributes }) =>
      type === selector.type && status === 'alive' && matches(selector.where ?? {}, attributes, world),
  );
}

/** Whether a value fits one of a rule's patterns. `world` is where `$of` looks. */
export function matches(pattern: Json, value: Json | undefined, world: InventoryObject[]): boolean {
  if (pattern === null) return isEmpty(value);
  if (Array.isArray(pattern)) {
    const items = value ?? [];
    return (
      Array.isArray(items) &&
      items.length === pattern.length &&
      pattern.every((item, index) => matches(item, items[index], world))
    );
  }
  if (!isJsonObject(pattern)) return pattern === value;

  const { $not, $any, $all, $has, $of, $matches, attribute } = pattern;
  if ($not !== undefined) return !matches($not, value, world);
  if (Array.isArray($any)) return $any.some((item) => matches(item, value, world));
  if (Array.isArray($all)) return $all.every((item) => matches(item, value, world));
  if ($has !== undefined) return Array.isArray(value) && value.some((item) => matches($has, item, world));
  if (typeof $matches === 'string') return typeof value === 'string' && new RegExp($matches).test(value);
  if ($of !== undefined) {
    return select(objectSelectorSchema.parse($of), world).some(({ attributes }) => {
      const wanted = attributes[typeof attribute === 'string' ? attribute : 'id'];
      return !isEmpty(wanted) && JSON.stringify(wanted) === JSON.stringify(value);
    });
  }
  // A nested block is a list of one.
  const target = Array.isArray(value) && value.length <= 1 ? value[0] : value;
  return Object.entries(pattern).every(([key, item]) =>
    matches(item, isJsonObject(target) ? target[key] : undefined, world),
  );
}

export interface Mismatch {
  steps: string[];
  /** The steps, as a learner would write them. */
  path: string;
  wanted: Json;
  actual: Json | undefined;
}

/** The innermost places where a value does not fit a pattern. */
export function mismatches(
  pattern: Json,
  value: Json | undefined,
  world: InventoryObject[],
  steps: string[] = [],
): Mismatch[] {
  if (matches(pattern, value, world)) return [];
  const here = [{ steps, path: steps.join('.'), wanted: pattern, actual: value }];
  if (!isJsonObject(pattern) || isMatcher(pattern)) return here;
  const target = Array.isArray(value) ? value[0] : value;
  const inner = Object.entries(pattern).flatMap(([key, item]) =>
    mismatches(item, isJsonObject(target) ? target[key] : undefined, world, [...steps, key]),
  );
  return inner.length > 0 ? inner : here;
}

/** What lies at a path of names, in every nested block on the way. */
export function valuesAt(value: Json | undefined, path: string[]): Json[] {
  const [step, ...rest] = path;
  if (step === undefined) return value === undefined ? [] : [value];
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, path));
  return isJsonObject(value) ? valuesAt(value[step], rest) : [];
}

export function isMatcher(pattern: Json): boolean {
  if (Array.isArray(pattern)) return pattern.some(isMatcher);
  return isJsonObject(pattern) && Object.keys(pattern).some((key) => key.startsWith('$'));
}

export function isEmpty(value: Json | undefined): boolean {
  if (value === undefined || value === null || value === '') return true;
  return typeof value === 'object' && Object.keys(value).length === 0;
}
