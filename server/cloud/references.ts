import type { CloudObject, JsonObject } from '../contract';
import { CloudError, type Lookup, type Reference, type ResourceDefinition } from './definition';
import { text, valuesAt, type Value } from './values';

export function sameName(
  definition: ResourceDefinition,
  a: Value | undefined,
  b: Value | undefined,
): boolean {
  return definition.provider.ignoresCase
    ? text(a).toLowerCase() === text(b).toLowerCase()
    : text(a) === text(b);
}

/** An object with no scope is global: it sees, and is seen from, everywhere. */
export function isVisible(object: CloudObject, scope: string | undefined): boolean {
  return object.scope === undefined || scope === undefined || object.scope === scope;
}

/** The non-empty names that `values` gives under a reference's key. */
export function namesAt(values: JsonObject, key: string): string[] {
  return valuesAt(values, key).map(text).filter(Boolean);
}

export function targetTypes(reference: Reference): string[] {
  return [reference.type].flat();
}

/** Whether `name`, as written in an object's `values`, means `target`. */
function isTarget(
  definition: ResourceDefinition,
  values: JsonObject,
  { by = ['id'], byType = {}, sharing = [] }: Reference,
  name: string,
  { type, attributes }: CloudObject,
): boolean {
  return (
    (byType[type] ?? by).some((key) => sameName(definition, attributes[key], name)) &&
    sharing.every((key) => !values[key] || sameName(definition, attributes[key], values[key]))
  );
}

/** The references by which `object` points at `target`. */
export function referencesTo(
  definition: ResourceDefinition,
  object: CloudObject,
  target: CloudObject,
): Reference[] {
  if (!isVisible(target, object.scope)) return [];
  const values = object.attributes;
  return Object.entries(definition.references ?? {})
    .filter(
      ([key, reference]) =>
        targetTypes(reference).includes(target.type) &&
        namesAt(values, key).some((name) => isTarget(definition, values, reference, name, target)),
    )
    .map(([, reference]) => reference);
}

export function findTarget(
  definition: ResourceDefinition,
  values: JsonObject,
  reference: Reference,
  name: string,
  lookup: Lookup,
): CloudObject | undefined {
  return targetTypes(reference)
    .flatMap((type) => lookup.all(type))
    .find((target) => isTarget(definition, values, reference, name, target));
}

/** Refuses a reference to nothing, unless the object had it `before` or it may be in the user's real account. */
export function checkReferences(
  definition: ResourceDefinition,
  values: JsonObject,
  before: JsonObject,
  lookup: Lookup,
): void {
  for (const [key, reference] of Object.entries(definition.references ?? {})) {
    if (!reference.missing) continue;
    const dangling = namesAt(values, key).filter(
      (name) =>
        !namesAt(before, key).includes(name) && !findTarget(definition, values, reference, name, lookup),
    );
    const what =
      targetTypes(reference)
        .filter((type) => !reference.byType?.[type])
        .join(' or ') + (lookup.scope ? ` in ${lookup.scope}` : '');
    for (const name of dangling) {
      const problem = `${key} is "${name}", but there is no such ${what}`;
      const wasDeleted = findTarget(definition, values, reference, name, {
        ...lookup,
        all: lookup.destroyed,
      });
      if (!lookup.standIns || wasDeleted || reference.wellFormed?.test(name) === false) {
        throw new CloudError(reference.missing, `${problem}.`);
      }
      lookup.warn(
        'Assumed to exist in your real account',
        `${problem} in Planlab's sandbox cloud. A real cloud refuses this unless it exists.`,
      );
    }
  }
}

/** An object as error messages mention it. */
export function describe(object: CloudObject): string {
  const showsId = object.name !== object.id && !object.id.includes(object.name);
  return `${object.type} "${object.name}"${showsId ? ` (${object.id})` : ''}`;
}
