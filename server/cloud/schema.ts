import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../contract';
import { isBlank, isValues, listOf, mapOf, mapValues, unknown, type Value, type Values } from './values';

export const sandboxProviders = ['aws', 'azurerm', 'google'] as const;
export type ProviderName = (typeof sandboxProviders)[number];

/** A type constraint in Terraform's JSON notation. */
export type ValueType =
  | 'string'
  | 'number'
  | 'bool'
  | 'dynamic'
  | ['list' | 'set' | 'map', ValueType]
  | ['object', Record<string, ValueType>]
  | ['object', Record<string, ValueType>, omissible: string[]];

/**
 * A kind of change that the real provider was seen to answer with a replacement. `values` stands for some
 * pairs of values and not others, and `others` for a rule that depends on other arguments.
 */
export type ChangeKind =
  'set' | 'unset' | 'change' | 'increase' | 'decrease' | 'on' | 'off' | 'unknown' | 'values' | 'others';

/** What a change to an argument, or the adding or removing of a block, does to the object. */
export interface Forcing {
  /** Every change replaces it. */
  replaces?: boolean;
  /** Only these kinds of change do. */
  replacesOn?: ChangeKind[];
  /** The real provider gave no answer, so `replaces`, or its absence, is a guess. */
  unconfirmed?: boolean;
}

export interface Attribute extends Forcing {
  type: ValueType;
  required?: boolean;
  optional?: boolean;
  computed?: boolean;
  sensitive?: boolean;
  writeOnly?: boolean;
  deprecated?: boolean;
  default?: Json;
  /** No real schema has it: the user's code sets or reads it. */
  sketched?: boolean;
}

export interface NestedBlock extends Forcing {
  nesting: 'list' | 'set' | 'single';
  min?: number;
  max?: number;
  /** When it is left out, the cloud decides. */
  computed?: boolean;
  block: Block;
}

export interface Block {
  attributes: Record<string, Attribute>;
  blocks: Record<string, NestedBlock>;
}

export const factKinds = ['provider', 'resource', 'data', 'ephemeral'] as const;

/** What was learned about one type by asking the real provider. */
export interface Facts {
  provider: string;
  /** Empty for a provider that the user added, and for a type that only their code shows. */
  version: string;
  type: string;
  kind: (typeof factKinds)[number];
  /** The version of the type's state, as the real provider numbers it. */
  schemaVersion: number;
  /** Whether the real provider said what forces replacement. Only a resource type can lack that. */
  confirmed: boolean;
  /** Whether any of it was guessed from the user's code. */
  sketched?: boolean;
  block: Block;
}

const blockTypes = new WeakMap<Block, Record<string, ValueType>>();

/** The type of each attribute and nested block. */
export function fieldTypes(block: Block): Record<string, ValueType> {
  let types = blockTypes.get(block);
  if (!types) {
    types = {
      ...mapValues(block.attributes, (attribute) => attribute.type),
      ...mapValues(block.blocks, (nested): ValueType => {
        const element: ValueType = ['object', fieldTypes(nested.block)];
        return nested.nesting === 'single' ? element : [nested.nesting, element];
      }),
    };
    blockTypes.set(block, types);
  }
  return types;
}

export function zeroOf(type: ValueType): Json {
  if (typeof type === 'string') return { string: '', number: 0, bool: false, dynamic: null }[type];
  return { list: [], set: [], map: {}, object: null }[type[0]];
}

function conformValue(type: ValueType, value: Value): Value {
  if (value === null || value === unknown || typeof type === 'string') return value;
  if (type[0] === 'object') {
    return mapValues(type[1], (field, name) => conformValue(field, mapOf(value)[name] ?? null));
  }
  const element = type[1];
  if (type[0] === 'map') return mapValues(mapOf(value), (item) => conformValue(element, item));
  return listOf(value).map((item) => conformValue(element, item));
}

/** Exactly the schema's fields, as Terraform demands: absent ones are null, or an empty list of blocks. */
export function conform<T extends Values>(block: Block, values: T): T {
  return {
    ...mapValues(block.attributes, ({ type }, name) => conformValue(type, values[name] ?? null)),
    ...mapValues(block.blocks, (nested, name) => {
      const value = values[name];
      if (value === unknown) return value;
      if (nested.nesting === 'single') return isValues(value) ? conform(nested.block, value) : null;
      return listOf(value).map((element) => conform(nested.block, mapOf(element)));
    }),
  } as T;
}

/** A key whose value is null is not sent. */
function entriesSet(map: Value | undefined): Map<string, Value> {
  return new Map(Object.entries(mapOf(map)).filter(([, value]) => value !== null));
}

/** Equality as the providers see it: sets have no order, absent equals zero, an unknown equals nothing. */
export function equivalent(type: ValueType, a: Value | undefined, b: Value | undefined): boolean {
  if (a === unknown || b === unknown) return false;
  if (a === b || (isBlank(a) && isBlank(b))) return true;
  // Terraform sends a fraction that a float cannot hold exactly, such as 0.1, as text.
  if (type === 'number') return Number(a) === Number(b);
  if (typeof type === 'string') return type === 'dynamic' && isDeepStrictEqual(a, b);
  if (type[0] === 'object') {
    return Object.entries(type[1]).every(([name, field]) =>
      equivalent(field, mapOf(a)[name], mapOf(b)[name]),
    );
  }
  const element = type[1];
  if (type[0] === 'map') {
    const [left, right] = [entriesSet(a), entriesSet(b)];
    return (
      left.size === right.size &&
      [...left].every(([key, item]) => right.has(key) && equivalent(element, item, right.get(key)))
    );
  }
  const [left, right] = [listOf(a), listOf(b)];
  if (type[0] === 'set') return unmatched(element, left, right).length === 0;
  return left.length === right.length && left.every((item, index) => equivalent(element, item, right[index]));
}

/** The elements that only one of two sets holds. */
export function unmatched(element: ValueType, left: Value[], right: Value[]): Value[] {
  return [
    ...left.filter((item) => !right.some((other) => equivalent(element, item, other))),
    ...right.filter((item) => !left.some((other) => equivalent(element, item, other))),
  ];
}

/** The names of the top-level fields that differ. */
export function differingFields(block: Block, a: Values, b: Values): string[] {
  return Object.entries(fieldTypes(block))
    .filter(([name, type]) => !equivalent(type, a[name], b[name]))
    .map(([name]) => name);
}
