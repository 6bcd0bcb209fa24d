import {
  type Cloud,
  type CloudChange,
  type CloudObject,
  type Contents,
  type Json,
  type JsonObject,
  type ObjectSelector,
  UserError,
} from '../contract';
import { definitionOf } from './catalog';
import { CloudError, PlanError, type ResourceDefinition } from './definition';
import { mergeFields } from './merge-input';
import { ObjectStore } from './object-store';
import type { Pack } from './packs';
import { planChange } from './planner';
import { describe, sameName } from './references';
import { conform, differingFields, fieldTypes } from './schema';
import { selectObjects } from './select';
import { validateConfig } from './validation';
import { filterEntries, isKnown, mapValues } from './values';

/**
 * Changes the cloud as a colleague or a policy would, under the same rules as Terraform. `pack` has the changed
 * object's type, as the workspace's provider knows it.
 */
export function applyCloudChange(cloud: Cloud, change: CloudChange, pack?: Pack): Cloud {
  const store = new ObjectStore(cloud);
  try {
    if ('create' in change) {
      create(store, definitionOf(change.create, pack), change.set, change.contents ?? []);
    } else if ('update' in change) {
      for (const object of matching(store, change.update, pack)) {
        const updated = change.set ? update(store, object, change.set, pack) : object;
        store.put({ ...updated, contents: change.contents ?? updated.contents });
      }
    } else if ('delete' in change) {
      for (const object of matching(store, change.delete, pack)) store.delete(object, 'outside');
    } else {
      const { type, partial = false } = change.fail_next_create;
      const message =
        change.fail_next_create.message ??
        (partial
          ? 'timed out while waiting for it to become ready'
          : 'InternalError: the service is unavailable');
      store.failures.push({
        ...(type ? { type: definitionOf(type, pack).facts.type } : {}),
        message,
        partial,
      });
    }
  } catch (error) {
    if (!(error instanceof CloudError || error instanceof PlanError)) throw error;
    throw new UserError(`The cloud refused the change. ${error.message}`);
  }
  return store.toCloud();
}

function matching(store: ObjectStore, selector: ObjectSelector, pack?: Pack): CloudObject[] {
  const { type } = definitionOf(selector.type, pack).facts;
  const objects = selectObjects(store, selector);
  if (objects.length > 0) return objects;
  const wanted = selector.where ? ` that matches ${JSON.stringify(selector.where)}` : '';
  throw new UserError(`The cloud has no ${type}${wanted}.`, 'not-found');
}

function settingsFor(store: ObjectStore, { provider, facts }: ResourceDefinition): JsonObject {
  const objects = store.objects.filter(({ type }) => type.startsWith(`${facts.provider}_`));
  return provider.outsideSettings?.(objects) ?? {};
}

/** Ids are generated, so whoever writes a change may give an object's name where its id belongs. */
function withIdsForNames(store: ObjectStore, definition: ResourceDefinition, input: JsonObject): JsonObject {
  return mapValues(input, (value, key) => {
    const reference = definition.references?.[key];
    if (!reference || reference.by) return value;
    function resolve(name: Json): Json {
      return (
        store.objects.find((object) => object.type === reference?.type && object.name === name)?.id ?? name
      );
    }
    return Array.isArray(value) ? value.map(resolve) : resolve(value);
  });
}

function merged(
  store: ObjectStore,
  definition: ResourceDefinition,
  current: JsonObject,
  input: JsonObject,
): JsonObject {
  const { block, type } = definition.facts;
  const values = conform(
    block,
    mergeFields(fieldTypes(block), current, withIdsForNames(store, definition, input), type),
  );
  const missing = Object.keys(
    filterEntries(block.attributes, (name, { required }) => required === true && values[name] === null),
  );
  if (missing.length > 0) throw new UserError(`${type} needs a value for ${missing.join(', ')}.`);
  const changed = differingFields(block, current, values);
  const problem = validateConfig(
    block,
    definition,
    filterEntries(values, (name) => changed.includes(name)),
  ).find(({ severity }) => severity === 'ERROR');
  if (problem) throw new UserError(`${problem.summary}. ${problem.detail}`);
  return values;
}

function create(
  store: ObjectStore,
  definition: ResourceDefinition,
  input: JsonObject,
  contents: Contents,
): void {
  const settings = settingsFor(store, definition);
  const config = merged(store, definition, {}, input);
  const { planned } = planChange(definition, { prior: undefined, config, settings });
  store.put({ ...store.create(definition, planned, settings, 'outside'), contents });
}

function update(store: ObjectStore, object: CloudObject, input: JsonObject, pack?: Pack): CloudObject {
  const definition = definitionOf(object.type, pack);
  const settings = settingsFor(store, definition);
  const values = mapValues(merged(store, definition, object.attributes, input), (value, key) => {
    const normalized = value === null ? value : (definition.normalize?.[key]?.(value) ?? value);
    return isKnown(normalized) ? normalized : value;
  });
  const context = store.context(definition, object, object.attributes, settings);
  const keepsIdentity =
    ['id', ...(definition.foundBy ?? [])].every((key) => values[key] === object.attributes[key]) &&
    definition.provider.scope?.(definition.facts, values, settings) === object.scope &&
    sameName(definition, definition.id(values, context), definition.id(object.attributes, context));
  if (!keepsIdentity) {
    throw new UserError(`${describe(object)} cannot be renamed or moved. Delete it and create another.`);
  }
  return store.update(definition, object, values, settings);
}
