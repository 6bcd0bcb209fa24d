// How a pack is written down: see "Packs" in docs/sandbox.md.
import { createHash } from 'node:crypto';
import type { Attribute, Block, Facts, NestedBlock, ValueType } from '../schema';
import { filterEntries, mapValues } from '../values';

/** Holds the parts of every version of one provider, one to a line, as `[key, part]`. */
export const partsFile = 'parts.jsonl';

/** One line of a version's index, `<version>.jsonl`. */
export type IndexLine = [
  kind: Facts['kind'],
  type: string,
  key: string,
  schemaVersion: number,
  standing: 'confirmed' | 'unconfirmed',
];

type StoredType =
  | Extract<ValueType, string>
  | ['list' | 'set' | 'map', StoredType]
  | ['object', StoredFields | string, omissible?: string[]];
type StoredFields = { [name: string]: StoredType };
/** The names of the flags that are set, then whatever else is known. */
type Details = [flags: string, rest?: object];
interface StoredBlock {
  attributes: Record<string, [StoredType, ...Details]>;
  blocks?: Record<string, [NestedBlock['nesting'], key: string, ...Details]>;
}

/** An object type longer than this is a part of its own, since some repeat thousands of times. */
const LONGEST_INLINE_TYPE = 200;

function sorted<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function storeDetails(details: object): Details {
  const all: Record<string, unknown> = sorted({ ...details });
  const isFlag = (name: string): boolean => name !== 'default' && typeof all[name] === 'boolean';
  const flags = Object.keys(all).filter((name) => isFlag(name) && all[name]);
  const rest = filterEntries(all, (name, value) => !isFlag(name) && value !== undefined);
  return Object.keys(rest).length > 0 ? [flags.join(' '), rest] : [flags.join(' ')];
}

function readDetails([flags, rest]: Details): object {
  return { ...Object.fromEntries(flags.split(' ').flatMap((flag) => (flag ? [[flag, true]] : []))), ...rest };
}

/** Adds a block's lines to `parts`, and returns its key. Equal parts of one name get the same key. */
export function storeBlock(name: string, block: Block, parts: Map<string, string>): string {
  function keep(partName: string, part: object): string {
    const json = JSON.stringify(part);
    const key = `${partName}#${createHash('sha256').update(json).digest('hex').slice(0, 8)}`;
    parts.set(key, `["${key}",${json}]`);
    return key;
  }
  function storeType(type: ValueType, field: string): StoredType {
    if (typeof type === 'string') return type;
    if (type[0] !== 'object') return [type[0], storeType(type[1], field)];
    const fields = mapValues(sorted(type[1]), storeType);
    const kept = JSON.stringify(fields).length > LONGEST_INLINE_TYPE ? keep(field, fields) : fields;
    return type[2] ? ['object', kept, type[2]] : ['object', kept];
  }
  const stored: StoredBlock = {
    attributes: mapValues(sorted(block.attributes), ({ type, ...details }, field) => [
      storeType(type, field),
      ...storeDetails(details),
    ]),
  };
  if (Object.keys(block.blocks).length > 0) {
    stored.blocks = mapValues(sorted(block.blocks), ({ nesting, block: inner, ...details }, field) => [
      nesting,
      storeBlock(field, inner, parts),
      ...storeDetails(details),
    ]);
  }
  return keep(name, stored);
}

/** Reads blocks by their keys. Each part is read once, and shared by all that hold it. */
export function blockReader(lineOf: (key: string) => string): (key: string) => Block {
  function once<Stored, Read>(read: (part: Stored) => Read): (key: string) => Read {
    const known = new Map<string, Read>();
    return (key) => {
      const value = known.get(key) ?? read((JSON.parse(lineOf(key)) as [string, Stored])[1]);
      known.set(key, value);
      return value;
    };
  }
  const fieldsAt = once((fields: StoredFields) => mapValues(fields, readType));
  function readType(type: StoredType): ValueType {
    if (typeof type === 'string') return type;
    if (type[0] !== 'object') return [type[0], readType(type[1])];
    const fields = typeof type[1] === 'string' ? fieldsAt(type[1]) : mapValues(type[1], readType);
    return type[2] ? ['object', fields, type[2]] : ['object', fields];
  }
  const blockAt: (key: string) => Block = once(({ attributes, blocks = {} }: StoredBlock) => ({
    attributes: mapValues(attributes, ([type, ...details]): Attribute => ({
      type: readType(type),
      ...readDetails(details),
    })),
    blocks: mapValues(blocks, ([nesting, key, ...details]): NestedBlock => ({
      nesting,
      ...readDetails(details),
      block: blockAt(key),
    })),
  }));
  return blockAt;
}
