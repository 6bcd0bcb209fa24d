// What a rehearsal's cloud repeats from the real run.
import type { Json, JsonObject } from '../../contract';
import { upgradeState } from '../coerce';
import type { DataDefinition, ResourceDefinition } from '../definition';
import type { Session } from '../lifecycle';
import type { ObjectStore } from '../object-store';
import type { Pack } from '../packs';
import { type Block, equivalent } from '../schema';
import { filterEntries, isBlank, listOf, mapOf } from '../values';

/** A `provider` block's arguments, with those that the real run took from its environment. */
export function withEnvironment(settings: JsonObject, store: ObjectStore, pack: Pack): JsonObject {
  const environment = store.rehearsal?.environment[pack.provider] ?? {};
  return { ...settings, ...filterEntries(environment, (name) => isBlank(settings[name])) };
}

/** Whether `values` can be the answer to `config`. An argument that is left out may come back with a default. */
function answers(block: Block, config: JsonObject, values: JsonObject): boolean {
  const attributesAgree = Object.entries(block.attributes).every(([name, { type, computed }]) => {
    const [asked = null, given] = [config[name], values[name]];
    if (asked === null) return computed === true || typeof type === 'string' || isBlank(given);
    // The answer has all of the object's tags, and not only those that were searched for.
    if (computed && type[0] === 'map') {
      return Object.entries(mapOf(asked)).every(([key, value]) => mapOf(given)[key] === value);
    }
    return equivalent(type, asked, given);
  });
  return (
    attributesAgree &&
    Object.entries(block.blocks).every(([name, nested]) => {
      const elementsOf = (value: Json | undefined): JsonObject[] =>
        (nested.nesting === 'single' && value ? [value] : listOf(value)).map((element) => mapOf(element));
      const [asked, given] = [elementsOf(config[name]), elementsOf(values[name])];
      if (nested.computed && asked.length === 0) return true;
      return (
        asked.length === given.length &&
        asked.every((one, i) =>
          (nested.nesting === 'set' ? given : given.slice(i, i + 1)).some((other) =>
            answers(nested.block, one, other),
          ),
        )
      );
    })
  );
}

/** The real answer to the same question, unless the object that it describes has since been changed here. */
export function recordedAnswer(
  { facts }: DataDefinition,
  config: JsonObject,
  { store, settings }: Session,
): JsonObject | undefined {
  const { type, block } = facts;
  const recorded = store.rehearsal?.answers.filter((answer) => answer.type === type) ?? [];
  if (recorded.length === 0) return undefined;
  const lookup = store.lookup(settings, undefined);
  const changed = [...lookup.destroyed(type), ...lookup.all(type).filter(({ updates }) => updates)];
  const unasked = (values: JsonObject): number =>
    Object.entries(block.attributes).filter(
      ([name, { computed }]) => !computed && isBlank(config[name]) && !isBlank(values[name]),
    ).length;
  // Two providers, such as those of two regions, may have been asked the same question.
  const likeness = (known: JsonObject): number =>
    Object.entries(known).reduce((sum, [name, value]) => sum + (settings[name] === value ? 1 : -1), 0);
  const [best] = recorded
    .map((answer) => ({ like: likeness(answer.settings), values: upgradeState(block, answer.values) }))
    .filter(({ values }) => answers(block, config, values) && !changed.some(({ id }) => id === values.id))
    .sort((a, b) => b.like - a.like || unasked(a.values) - unasked(b.values));
  return best?.values;
}

/** An import's id may have any form, and the real plan says which object it found. */
export function recordedImport(
  { facts }: ResourceDefinition,
  importId: string,
  { store }: Session,
): JsonObject | undefined {
  const found = store.objects.find(
    ({ type, precedent }) => type === facts.type && precedent?.importId === importId,
  );
  return found && upgradeState(facts.block, found.attributes);
}
