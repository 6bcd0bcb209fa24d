// The part of a type's schema that the code uses and that no pack has.
import {
  type Attribute,
  type Block,
  filterEntries,
  madeUpValue,
  mapValues,
  type NestedBlock,
} from '../../cloud';
import { isJsonObject, type Json, type JsonObject } from '../../contract';
import { groupBy } from '../../plan';
import type { ArgumentForm, BodyUse, ReadStep } from '../../plan/node';
import { argumentType, pathsByField, pathsUnder, readType } from './guess-types';

export interface Use extends BodyUse {
  reads: ReadStep[][];
  /** It is a block of the code, so what it does not set is left out. */
  isWritten?: boolean;
}

interface Place {
  type: string;
  /** What a pack has here. */
  known?: Block;
  /** Inside a block that a pack has, a value of no fixed type would change that block's own type, or be refused. */
  isTyped: boolean;
  /** The names here that the sandbox has rules for, which need a value of a fixed type. */
  ruled?: RegExp;
}

/** Terraform refuses a schema with any other. */
export const isName = (name: string): boolean => /^[a-z\d_]+$/.test(name);

export const emptyBlock: Block = { attributes: {}, blocks: {} };

function byName<T>(pairs: [string, T][]): Map<string, T[]> {
  return new Map(
    [...groupBy(pairs, ([name]) => name)].map(([name, group]) => [name, group.map(([, one]) => one)]),
  );
}

export function isOpenValue(value: Json | undefined): value is JsonObject {
  return isJsonObject(value) && Object.keys(value).sort().join() === 'type,value';
}

/** The arguments that an object was given. One that leaves the code must stay in the schema, to show as a change. */
export function useOfObject(attributes: JsonObject): Use {
  const entries = Object.entries(attributes);
  const blocks = entries.flatMap(([name, value]) =>
    (Array.isArray(value) ? value.filter(isJsonObject) : []).map((element): [string, BodyUse] => [
      name,
      useOfObject(element),
    ]),
  );
  return {
    arguments: entries.flatMap(([name, value]) =>
      isOpenValue(value) && value.value !== null ? [[name, 'unknown']] : [],
    ),
    blocks: blocks.filter(([, inner]) => inner.arguments.length + inner.blocks.length > 0),
    reads: [],
  };
}

function argument(name: string, forms: ArgumentForm[], isAlsoComputed: boolean, place: Place): Attribute {
  const type = place.isTyped || place.ruled?.test(name) ? argumentType(name, forms) : 'dynamic';
  return { type, optional: true, computed: isAlsoComputed, sketched: true };
}

function computed(name: string, paths: ReadStep[][], { type }: Place): Attribute {
  const decoded = pathsUnder(paths, 'json');
  const content = decoded.length > 0 && madeUpValue(type, '', name, readType(name, decoded));
  return {
    type: readType(name, paths),
    computed: true,
    sketched: true,
    ...(content !== false && { default: JSON.stringify(content) }),
  };
}

/** What a pack requires and the code leaves out, or what it computes and the code sets. Another release may allow that. */
function relaxed(uses: Use[], { attributes, blocks }: Block): Block {
  const isLeftOut = (name: string): boolean =>
    uses.some((use) => use.isWritten && ![...use.arguments, ...use.blocks].some(([own]) => own === name));
  const isSet = (name: string): boolean =>
    uses.some((use) => use.isWritten && use.arguments.some(([own]) => own === name));
  const loosened = filterEntries(attributes, (name, { required, optional }) =>
    required ? isLeftOut(name) : !optional && isSet(name),
  );
  return {
    attributes: mapValues(loosened, ({ type }) => ({ type, optional: true })),
    blocks: mapValues(
      filterEntries(blocks, (name, { min = 0 }) => min > 0 && isLeftOut(name)),
      ({ nesting }) => ({ nesting, block: emptyBlock }),
    ),
  };
}

function nestedBlock(
  bodies: BodyUse[],
  paths: ReadStep[][],
  own: NestedBlock | undefined,
  { type, isTyped }: Place,
): NestedBlock {
  const reads = own?.nesting === 'single' ? paths : pathsUnder(paths, 'element');
  const uses: Use[] = bodies.map((body) => ({ ...body, reads, isWritten: true }));
  const place = { type, known: own?.block, isTyped: isTyped || own !== undefined };
  const block = sketchBlock(uses.length > 0 ? uses : [{ arguments: [], blocks: [], reads }], place);
  return { nesting: own?.nesting ?? 'list', block };
}

export function sketchBlock(uses: Use[], place: Place): Block {
  const { known = emptyBlock } = place;
  const nested = byName(uses.flatMap(({ blocks }) => blocks));
  const given = byName(uses.flatMap((use) => use.arguments));
  const read = pathsByField(uses.flatMap(({ reads }) => reads));
  const isReadUnset = (name: string): boolean =>
    uses.some((use) => pathsByField(use.reads).has(name) && !use.arguments.some(([own]) => own === name));

  const { attributes, blocks } = relaxed(uses, known);
  for (const name of new Set([...nested.keys(), ...given.keys(), ...read.keys()])) {
    if (!isName(name) || name in known.attributes) continue;
    const [own, bodies, forms, paths = []] = [
      known.blocks[name],
      nested.get(name),
      given.get(name),
      read.get(name),
    ];
    if (own || bodies) {
      const inner = nestedBlock(bodies ?? [], paths, own, place);
      if (!own || fieldsOf(inner.block).length > 0) blocks[name] = inner;
    } else {
      attributes[name] = forms
        ? argument(name, forms, isReadUnset(name), place)
        : computed(name, paths, place);
    }
  }
  return { attributes, blocks };
}

/** Dotted, and down to the arguments. A block that has none stands for itself. */
export function fieldsOf({ attributes, blocks }: Block): string[] {
  return [
    ...Object.keys(attributes),
    ...Object.entries(blocks).flatMap(([name, { block }]) => {
      const inner = fieldsOf(block);
      return inner.length > 0 ? inner.map((field) => `${name}.${field}`) : [name];
    }),
  ];
}
