import type { Cloud, CloudObject, Json, JsonObject } from '../contract';
import { definitionOf, findDefinition } from './catalog';
import { idOf, locate } from './object-store';
import { mapOpenValues } from './open-values';
import type { Pack } from './packs';
import { withPlainBlocks } from './protocol/open-blocks';
import { refresh } from './refresh';
import { differingFields, fieldTypes, type Block } from './schema';
import { isBlank, listOf, mapOf, mapValues, text } from './values';

/** The live object that an instance in the state stands for. */
export function findObject(
  cloud: Pick<Cloud, 'objects'>,
  type: string,
  state: JsonObject,
): CloudObject | undefined {
  const definition = findDefinition(type);
  return definition && locate(cloud.objects, definition, state);
}

/** The `id` of the object that has these attributes. Some types have no attribute of that name. */
export function objectId(type: string, attributes: JsonObject): string {
  const definition = findDefinition(type);
  return definition ? idOf(definition, attributes) : text(attributes.id);
}

/** The top-level attributes that the next refresh would change in an instance's state. */
export function driftedAttributes(object: CloudObject, state: JsonObject, pack?: Pack): string[] {
  const definition = definitionOf(object.type, pack);
  const { block } = definition.facts;
  const held = withPlainBlocks(block, state);
  const drifted = differingFields(block, held, refresh(definition, object.attributes, held, undefined));
  // A copy, such as tags_all, is reported under the attribute that it copies.
  return [...new Set(drifted.map((name) => definition.mirrors?.[name] ?? name))];
}

function masked(block: Block, values: JsonObject): JsonObject {
  return mapValues(values, (value, name): Json => {
    const nested = block.blocks[name];
    if (isBlank(value)) return value;
    if (!nested) return block.attributes[name]?.sensitive ? '(sensitive value)' : value;
    if (nested.nesting === 'single') return masked(nested.block, mapOf(value));
    return listOf(value).map((element) => masked(nested.block, mapOf(element)));
  });
}

/** As a person would write them, with no type beside a value whose own is open. They may be a state's. */
export function plainAttributes({ type, attributes }: CloudObject, pack?: Pack): JsonObject {
  const { block } = definitionOf(type, pack).facts;
  const values = withPlainBlocks(block, attributes);
  return mapOf(mapOpenValues(values, ['object', fieldTypes(block)], (open) => mapOf(open).value ?? null));
}

export function hideSensitive<T extends CloudObject>(object: T, pack?: Pack): T {
  const { block } = definitionOf(object.type, pack).facts;
  return { ...object, attributes: masked(block, plainAttributes(object, pack)) };
}
