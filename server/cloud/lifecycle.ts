import type { JsonObject } from '../contract';
import { CloudError, type ResourceDefinition } from './definition';
import { idOf, locate, type ObjectStore } from './object-store';
import { sameName } from './references';
import { refresh } from './refresh';
import { resolveUnknowns } from './resolve-unknowns';
import { differingFields } from './schema';
import { filterEntries, type Values } from './values';

/** One configured provider's hold on the cloud. */
export interface Session {
  store: ObjectStore;
  settings: JsonObject;
}

/** A create can fail and still leave an object, which Terraform then taints. */
export interface Outcome {
  state: JsonObject | null;
  failure?: string;
}

export function createObject(
  definition: ResourceDefinition,
  planned: Values,
  { store, settings }: Session,
): Outcome {
  const failure = store.takeFailure(definition.facts.type);
  if (failure && !failure.partial) return { state: null, failure: failure.message };
  const { attributes } = store.create(definition, planned, settings, 'terraform');
  const sent = resolveUnknowns(definition.facts.block, planned, attributes);
  return { state: refresh(definition, attributes, sent, settings), failure: failure?.message };
}

export function readObject(
  definition: ResourceDefinition,
  state: JsonObject,
  { store, settings }: Session,
): JsonObject | null {
  const object = locate(store.objects, definition, state);
  return object ? refresh(definition, object.attributes, state, settings) : null;
}

export function updateObject(
  definition: ResourceDefinition,
  prior: JsonObject,
  planned: Values,
  { store, settings }: Session,
): JsonObject {
  const { block } = definition.facts;
  const object = locate(store.objects, definition, prior);
  if (!object) throw new CloudError('NotFound', 'it no longer exists. Plan again to see it created anew.');
  const current = object.attributes;
  const draft = resolveUnknowns(block, planned, current);
  const context = store.context(definition, object, current, settings);
  const guess = definition.guess?.(draft, context);
  const chosen = { ...(guess ? {} : current), ...definition.computed?.(draft, context) };
  const next = resolveUnknowns(block, planned, chosen, guess);
  definition.checkUpdate?.(next, current);
  // Only what the plan changes is sent, so an outside change that the plan never saw survives.
  const changed = differingFields(block, prior, planned);
  const sent = {
    ...current,
    ...filterEntries(next, (name) => changed.includes(name)),
    ...definition.provider.toCloud?.(next, prior, current),
  };
  const updates = { ...object.updates };
  for (const name of differingFields(block, current, sent)) updates[name] = (updates[name] ?? 0) + 1;
  const updated = store.update(definition, { ...object, updates }, sent, settings);
  return refresh(definition, updated.attributes, next, settings);
}

export function deleteObject(
  definition: ResourceDefinition,
  prior: JsonObject,
  { store, settings }: Session,
): void {
  const object = locate(store.objects, definition, prior);
  if (!object || definition.abandons?.(prior)) return;
  const values = refresh(definition, object.attributes, prior, settings);
  const context = store.context(definition, object, values, settings);
  definition.protect?.(values, object, { ...context, children: store.children(object) });
  store.delete(object, 'terraform');
}

export function importObject(
  definition: ResourceDefinition,
  importId: string,
  { store, settings }: Session,
): JsonObject | undefined {
  // An AWS import id may end in "@region".
  const [, id = importId, region = null] = /^(.+)@([a-z]{2}-[a-z-]+-\d)$/.exec(importId) ?? [];
  const object = store
    .lookup(settings, definition.provider.scope?.(definition.facts, { region }, settings))
    .all(definition.facts.type)
    .find(({ attributes }) =>
      [idOf(definition, attributes), ...(definition.importIds?.(attributes) ?? [])].some((candidate) =>
        sameName(definition, candidate, id),
      ),
    );
  return object && refresh(definition, object.attributes, undefined, settings);
}
