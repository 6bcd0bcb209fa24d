import { type Cloud, type CloudObject, isJsonObject, type Json, type ObjectSelector } from '../contract';

/** Whether a value has everything that is expected. Maps may hold more, and a map matches any of a list of blocks. */
export function holds(actual: Json | undefined, expected: Json): boolean {
  if (Array.isArray(expected)) {
    const items = actual ?? [];
    return (
      Array.isArray(items) &&
      items.length === expected.length &&
      expected.every((wanted) => items.some((item) => holds(item, wanted)))
    );
  }
  if (isJsonObject(expected)) {
    if (Array.isArray(actual)) return actual.some((item) => holds(item, expected));
    const map = actual ?? {};
    return isJsonObject(map) && Object.entries(expected).every(([key, wanted]) => holds(map[key], wanted));
  }
  if (actual === undefined || actual === null) return expected === null;
  return typeof actual !== 'object' && expected !== null && String(actual) === String(expected);
}

/** For a type with no `name` attribute, `name` matches what a person would call it, such as its Name tag. */
export function selectObjects(
  cloud: Pick<Cloud, 'objects'>,
  { type, where = {} }: ObjectSelector,
): CloudObject[] {
  return cloud.objects.filter(
    (object) => object.type === type && holds({ name: object.name, ...object.attributes }, where),
  );
}
