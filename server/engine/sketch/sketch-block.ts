// The part of a type's schema that the code uses and that no pack has.
import { type Attribute, type Block, madeUpValue, type NestedBlock } from '../../cloud';
import { isJsonObject, type Json, type JsonObject } from '../../contract';
import { groupBy } from '../../plan';
import type { ArgumentForm, BodyUse, ReadStep } from '../../plan/node';
import { argumentType, pathsByField, pathsUnder, readType } from './guess-types';

export type Use = BodyUse & { reads: ReadStep[][] };

interface Place {
  type: string;
  /** What a pack has here. */
  known?: Block;
  /** Inside a block that a pack has, a value of no fixed type would change that block's own type, or be refused. */
  isTyped: boolean;
  isTop: boolean;
}

/** Terraform refuses a schema with any other. */
const isName = (name: string): boolean => /^[a-z\d_]+$/.test(name);
/** The sandbox finds and shows an object by these, so they must be text. */
const isIdentity = (name: string): boolean => name === 'id' || name === 'name';

function isOpenValue(value: Json | undefined): value is JsonObject {
  return isJsonObject(value) && Object.keys(value).sort().join() === 'type,value' && value.value !== null;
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
    arguments: entries.flatMap(([name, value]) => (isOpenValue(value) ? [[name, 'unknown']] : [])),
    blocks: blocks.filter(([, inner]) => inner.arguments.length + inner.blocks.length > 0),
    reads: [],
  };
}

function argument(name: string, forms: ArgumentForm[], isAlsoComputed: boolean, place: Place): Attribute {
  const open = place.isTop && isIdentity(name) ? 'string' : 'dynamic';
  const type = place.isTyped ? argumentType(name, forms) : open;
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

export function sketchBlock(uses: Use[], place: Place): Block {
  const { known } = place;
  const nested = groupBy(
    uses.flatMap(({ blocks }) => blocks),
    ([name]) => name,
  );
  const given = groupBy(
    uses.flatMap((use) => use.arguments),
    ([name]) => name,
  );
  const read = pathsByField(uses.flatMap(({ reads }) => reads));
  const isReadUnset = (name: string): boolean =>
    uses.some((use) => pathsByField(use.reads).has(name) && !use.arguments.some(([own]) => own === name));

  const attributes: [string, Attribute][] = [];
  const blocks: [string, NestedBlock][] = [];
  for (const name of new Set([...nested.keys(), ...given.keys(), ...read.keys()])) {
    if (!isName(name) || (known && Object.hasOwn(known.attributes, name))) continue;
    const own = known && Object.hasOwn(known.blocks, name) ? known.blocks[name] : undefined;
    const [bodies, forms] = [nested.get(name), given.get(name)?.map(([, form]) => form)];
    if (own || bodies) {
      const paths = read.get(name) ?? [];
      const reads = own?.nesting === 'single' ? paths : pathsUnder(paths, 'element');
      const inner = (bodies ?? [[name, { arguments: [], blocks: [] }]]).map(([, body]) => ({
        ...body,
        reads,
      }));
      const isTyped = place.isTyped || own !== undefined;
      const block = sketchBlock(inner, { ...place, known: own?.block, isTyped, isTop: false });
      if (!own || fieldsOf(block).length > 0) blocks.push([name, { nesting: own?.nesting ?? 'list', block }]);
    } else if (forms) attributes.push([name, argument(name, forms, isReadUnset(name), place)]);
    else attributes.push([name, computed(name, read.get(name) ?? [], place)]);
  }
  return { attributes: Object.fromEntries(attributes), blocks: Object.fromEntries(blocks) };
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
