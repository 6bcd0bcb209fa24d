// Blocks that hold a value of no fixed type may differ in type, so Terraform sends a list of them as one such value.
import type { Json } from '../../contract';
import { type OpenType, typeWithin } from '../open-values';
import { type Block, fieldTypes, type ValueType } from '../schema';
import { isValues, mapValues, type Value, type Values } from '../values';

function isOpen(type: ValueType): boolean {
  if (typeof type === 'string') return type === 'dynamic';
  return type[0] === 'object' ? Object.values(type[1]).some(isOpen) : isOpen(type[1]);
}

const known = new WeakMap<Block, Record<string, ValueType>>();

/** `fieldTypes`, as Terraform has them. It is the very same object where they do not differ. */
export function wireTypes(block: Block): Record<string, ValueType> {
  let types = known.get(block);
  if (!types) {
    const own = fieldTypes(block);
    const differing = Object.entries(block.blocks).flatMap(([name, nested]): [string, ValueType][] => {
      if (!isOpen(['object', fieldTypes(nested.block)])) return [];
      return [[name, nested.nesting === 'single' ? ['object', wireTypes(nested.block)] : 'dynamic']];
    });
    types = differing.length > 0 ? { ...own, ...Object.fromEntries(differing) } : own;
    known.set(block, types);
  }
  return types;
}

function declaredWithin(type: Exclude<ValueType, string>, key: string): ValueType {
  return type[0] === 'object' ? (type[1][key] ?? 'string') : type[1];
}

/** From one type for the whole, to a type beside each value whose own is open. */
function typesInside(declared: ValueType, actual: OpenType | undefined, value: Value): Value {
  if (declared === 'dynamic') return actual && actual !== 'dynamic' ? { type: actual, value } : value;
  if (typeof declared === 'string') return value;
  const inner = (item: Value, key: string | number): Value =>
    typesInside(declaredWithin(declared, String(key)), typeWithin(actual, String(key)), item);
  if (Array.isArray(value)) return value.map(inner);
  return isValues(value) ? mapValues(value, inner) : value;
}

function typeOutside(declared: ValueType, value: Value): { type: Json; value: Value } {
  if (declared === 'dynamic' && isValues(value))
    return { type: value.type as Json, value: value.value ?? null };
  if (typeof declared === 'string' || !isOpen(declared)) return { type: declared, value };
  const inner = (item: Value, key: string | number): { type: Json; value: Value } =>
    typeOutside(declaredWithin(declared, String(key)), item);
  if (Array.isArray(value)) {
    const items = value.map(inner);
    return { type: ['tuple', items.map(({ type }) => type)], value: items.map((item) => item.value) };
  }
  if (!isValues(value)) return { type: 'dynamic', value };
  const fields = mapValues(value, inner);
  return {
    type: ['object', mapValues(fields, ({ type }) => type)],
    value: mapValues(fields, (field) => field.value),
  };
}

function mapOpenBlocks(
  block: Block,
  values: Values,
  change: (type: ValueType, value: Value) => Value,
): Values {
  const [own, theirs] = [fieldTypes(block), wireTypes(block)];
  if (own === theirs) return values;
  return mapValues(values, (value, name) => {
    const [nested, type] = [block.blocks[name], own[name]];
    if (!nested || !type || type === theirs[name]) return value;
    if (nested.nesting !== 'single') return change(type, value);
    return isValues(value) ? mapOpenBlocks(nested.block, value, change) : value;
  });
}

/** For what Terraform sent, or wrote to a state. */
export function withPlainBlocks<T extends Values>(block: Block, values: T): T {
  return mapOpenBlocks(block, values, (type, list) => {
    if (!isValues(list)) return list;
    // Otherwise the state is from a time when the code gave it as an argument.
    return Array.isArray(list.value) ? typesInside(type, list.type as Json, list.value) : [];
  }) as T;
}

/** For what is sent to Terraform, or written to a state. */
export function withOpenBlocks<T extends Values>(block: Block, values: T): T {
  return mapOpenBlocks(block, values, (type, list) =>
    Array.isArray(list) ? typeOutside(type, list) : list,
  ) as T;
}
