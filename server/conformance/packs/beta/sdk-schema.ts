// Turns a schema of terraform-plugin-sdk, as written in Go, into the schema that Terraform would be told.
import {
  type Attribute,
  type Block,
  fieldTypes,
  filterEntries,
  mapValues,
  type ValueType,
} from '../../../cloud';
import { type Json, jsonSchema } from '../../../contract';
import type { GoPackage, Literal } from './go-literals';

const plainTypes: Record<string, ValueType> = {
  String: 'string',
  Bool: 'bool',
  Int: 'number',
  Float: 'number',
};
const collections: Record<string, 'list' | 'set' | 'map'> = { List: 'list', Set: 'set', Map: 'map' };
/** Some schemas name themselves, with a depth that only running them would tell. */
const DEEPEST = 12;

function textOf(field: Literal | undefined, key: string): string {
  const value = field?.get(key);
  return typeof value === 'string' ? value : '';
}

function kindOf(field: Literal | undefined): string {
  return textOf(field, 'Type').replace('schema.Type', '');
}

function constantOf(text: string): Json | undefined {
  return /^(true|false|-?\d+(\.\d+)?|"[^"\\]+")$/.test(text) ? jsonSchema.parse(JSON.parse(text)) : undefined;
}

export function blockOf(go: GoPackage, fields: Literal | string | undefined, depth = 0): Block {
  const block: Block = { attributes: {}, blocks: {} };
  for (const [name, declared] of (depth < DEEPEST && go.resolve(fields)) || []) {
    const field = go.resolve(declared);
    const [required, optional, computed, sensitive, replaces, writeOnly] = [
      ...['Required', 'Optional', 'Computed', 'Sensitive', 'ForceNew', 'WriteOnly'],
    ].map((flag) => textOf(field, flag) === 'true');
    if (!field || !(required || optional || computed)) continue;
    const collection = collections[kindOf(field)];
    const element = go.resolve(field.get('Elem'));
    const inner = element?.has('Schema') ? blockOf(go, element.get('Schema'), depth + 1) : undefined;
    if (inner && collection && collection !== 'map' && (required || optional)) {
      const max = Number(textOf(field, 'MaxItems')) || undefined;
      block.blocks[name] = {
        nesting: collection,
        min: required ? 1 : undefined,
        max,
        computed,
        replaces,
        block: inner,
      };
      continue;
    }
    const item: ValueType = inner ? ['object', fieldTypes(inner)] : (plainTypes[kindOf(element)] ?? 'string');
    block.attributes[name] = {
      type: collection ? [collection, item] : (plainTypes[kindOf(field)] ?? 'string'),
      ...{ required, optional, computed, sensitive, replaces, writeOnly },
      default: constantOf(textOf(field, 'Default')),
    };
  }
  return block;
}

const id: Attribute = { type: 'string', optional: true, computed: true };

/** The schema of the resource or data source that a function returns. Undefined if it is built some other way. */
export function typeOf(go: GoPackage, expression: string): Block | undefined {
  const text = go.declaration(expression);
  const copied = /DatasourceSchemaFromResourceSchema\(/.test(text) && /(\w+)\(\)\.Schema/.exec(text)?.[1];
  if (copied) return lookupOf(typeOf(go, copied), text);
  const resource = go.resolve(expression);
  const block = blockOf(go, resource?.get('Schema'));
  if (Object.keys(block.attributes).length === 0) return undefined;
  block.attributes.id ??= id;
  const waits = [...(go.resolve(resource?.get('Timeouts'))?.keys() ?? [])];
  if (waits.length > 0) {
    const attributes = waits.map((wait): [string, Attribute] => [
      wait.toLowerCase(),
      { type: 'string', optional: true },
    ]);
    block.blocks.timeouts = {
      nesting: 'single',
      block: { attributes: Object.fromEntries(attributes), blocks: {} },
    };
  }
  return block;
}

/** Most data sources copy their resource's schema, and then say which few fields can be set. */
function lookupOf(resource: Block | undefined, text: string): Block | undefined {
  const isListed = (how: string, name: string): boolean =>
    new RegExp(`Add${how}FieldsToSchema\\([^)]*"${name}"`).test(text);
  const attributeOf = (type: ValueType, name: string): Attribute =>
    isListed('Required', name)
      ? { type, required: true }
      : { type, optional: isListed('Optional', name), computed: true };
  return (
    resource && {
      attributes: {
        ...mapValues(
          filterEntries(fieldTypes(resource), (name) => name !== 'timeouts'),
          attributeOf,
        ),
        id,
      },
      blocks: {},
    }
  );
}
