import type { CloudObject, JsonObject } from '../../contract';
import { upgradeState } from '../coerce';
import type { ResourceDefinition } from '../definition';
import { Dice } from '../dice';
import { idOf } from '../object-store';
import { mapOf, text } from '../values';

/** The object that a real state describes. None of the cloud's rules is asked, since it exists already. */
export function adoptObject(
  definition: ResourceDefinition,
  state: JsonObject,
  uid: string,
  settings: JsonObject,
): CloudObject {
  const { facts, provider, mirrors = {} } = definition;
  const attributes = upgradeState(facts.block, state);
  // The cloud holds every tag or label, of which state shows some under one name and all under another.
  for (const [all, own] of Object.entries(mirrors)) {
    attributes[own] = { ...mapOf(attributes[own]), ...mapOf(attributes[all]) };
  }
  const id = idOf(definition, attributes);
  const scope = provider.scope?.(facts, attributes, settings);
  return {
    uid,
    type: facts.type,
    id,
    name: text(attributes[definition.nameFrom ?? 'name']) || text(mapOf(attributes.tags).Name) || id,
    ...(scope !== undefined && { scope }),
    createdBy: 'terraform',
    attributes,
    contents: definition.contents?.(attributes, new Dice(uid)) ?? [],
  };
}
