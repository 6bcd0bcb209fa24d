import {
  type Attribute,
  type Block,
  isValues,
  listOf,
  mapValues,
  type NestedBlock,
  unknown,
  type Value,
  type Values,
  type ValueType,
} from '../../cloud';
import type { Json } from '../../contract';

/** How a recorded question writes a value that is known only after apply. */
export const UNKNOWN = '?';

export function withUnknowns(value: Json): Value {
  if (Array.isArray(value)) return value.map(withUnknowns);
  return value === UNKNOWN ? unknown : value;
}

/** Something that a configuration can set. Its name is a dotted path without indexes: `settings.disk_size`. */
export type Argument = { name: string; inSet: boolean } & (
  { attribute: Attribute } | { nested: NestedBlock }
);

export function argumentsOf(block: Block, prefix = '', inSet = false): Argument[] {
  const attributes = Object.entries(block.attributes)
    .filter(([name, { required, optional }]) => (required || optional) && prefix + name !== 'id')
    .map(([name, attribute]) => ({ name: prefix + name, inSet, attribute }));
  const blocks = Object.entries(block.blocks).flatMap(([name, nested]) => [
    { name: prefix + name, inSet, nested },
    ...argumentsOf(nested.block, `${prefix}${name}.`, inSet || nested.nesting === 'set'),
  ]);
  return [...attributes, ...blocks];
}

/** How many blocks lie around it. */
export function depthOf({ name }: Argument): number {
  return name.split('.').length - 1;
}

/** Whether it is a block that can be neither added nor removed. */
export function isFixedBlock(argument: Argument): boolean {
  return 'nested' in argument && argument.nested.min === 1 && argument.nested.max === 1;
}

/** The first or second made-up value of a type. */
export function sampleOf(type: ValueType, which: 0 | 1): Json {
  if (type === 'dynamic') return null;
  if (type === 'bool') return which === 0;
  if (type === 'number') return which === 0 ? 20 : 40;
  if (typeof type === 'string') return which === 0 ? 'one' : 'two';
  if (type[0] === 'object') {
    return mapValues(type[1], (field) => sampleOf(field, which));
  }
  return type[0] === 'map' ? { key: sampleOf(type[1], which) } : [sampleOf(type[1], which)];
}

export function objectsIn(value: Value | undefined): Values[] {
  return isValues(value) ? [value] : listOf(value).filter(isValues);
}

/** Rebuilds an object from a rule for its attributes and a rule for the elements of its blocks. */
export function mapObject(
  block: Block,
  attributeOf: (name: string, attribute: Attribute) => Value,
  elementsOf: (name: string, nested: NestedBlock) => Values[],
): Values {
  const object: Values = {};
  for (const [name, attribute] of Object.entries(block.attributes))
    object[name] = attributeOf(name, attribute);
  for (const [name, nested] of Object.entries(block.blocks)) {
    const elements = elementsOf(name, nested);
    object[name] = nested.nesting === 'single' ? (elements[0] ?? null) : elements;
  }
  return object;
}

/** A whole configuration from part of one: what is required is made up, and the rest is left unset. */
export function complete(block: Block, part: Values): Values {
  return mapObject(
    block,
    (name, { required, type }) => part[name] ?? (required ? sampleOf(type, 0) : null),
    (name, nested) => {
      const elements = objectsIn(part[name]);
      while (elements.length < (nested.min ?? 0)) elements.push({});
      return elements.map((element) => complete(nested.block, element));
    },
  );
}

/** Sets an argument, inside the first element of each block that leads to it. */
export function withArgument(part: Values, name: string, value: Value): Values {
  const [head = name, ...rest] = name.split('.');
  if (rest.length === 0) return { ...part, [head]: value };
  const [first = {}, ...others] = objectsIn(part[head]);
  return { ...part, [head]: [withArgument(first, rest.join('.'), value), ...others] };
}

export function readArgument(object: Values, name: string): Value {
  return name.split('.').reduce<Value>((value, step) => objectsIn(value)[0]?.[step] ?? null, object);
}
