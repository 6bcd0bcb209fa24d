import type { Attribute, Block, Facts, NestedBlock } from '../schema';
import { mapValues } from '../values';
import type { Pack } from './pack';

/** Every argument of the block is marked as a guess. */
export function asUnconfirmed({ attributes, blocks }: Block): Block {
  return {
    attributes: mapValues(attributes, (one) =>
      one.required || one.optional ? { ...one, unconfirmed: true } : one,
    ),
    blocks: mapValues(blocks, (one) => ({ ...one, unconfirmed: true, block: asUnconfirmed(one.block) })),
  };
}

function optional(attribute: Attribute): Attribute {
  return attribute.required ? { ...attribute, required: false, optional: true } : attribute;
}

/** Accepts whatever either block accepts. What only `extra` has is optional, and a guess. */
function widened(block: Block, extra: Block): Block {
  const guesses = asUnconfirmed(extra);
  const isNew = ([name]: [string, unknown]): boolean => !(name in block.attributes || name in block.blocks);
  const attributes = Object.entries(guesses.attributes)
    .filter(isNew)
    .map(([name, one]): [string, Attribute] => [
      name,
      one.sketched ? one : { ...optional(one), default: undefined },
    ]);
  const blocks = Object.entries(guesses.blocks)
    .filter(isNew)
    .map(([name, one]): [string, NestedBlock] => [name, { ...one, min: undefined }]);
  return {
    attributes: {
      ...mapValues(block.attributes, (one, name) =>
        extra.attributes[name]?.optional && !one.optional ? { ...one, required: false, optional: true } : one,
      ),
      ...Object.fromEntries(attributes),
    },
    blocks: {
      ...mapValues(block.blocks, (one, name) => {
        const other = extra.blocks[name];
        return other ? { ...one, min: other.min && one.min, block: widened(one.block, other.block) } : one;
      }),
      ...Object.fromEntries(blocks),
    },
  };
}

/** A pack that also has the types and arguments of another, which its own version was never asked about. */
export function withAdditions(pack: Pack, extra: Pack): Pack {
  const known = new Map<string, Facts | undefined>();
  function join(own: Facts | undefined, other: Facts | undefined): Facts | undefined {
    if (!other) return own;
    if (own)
      return {
        ...own,
        ...(other.sketched && { sketched: true, schemaVersion: other.schemaVersion }),
        block: widened(own.block, other.block),
      };
    return { ...other, confirmed: false, block: asUnconfirmed(other.block) };
  }
  return {
    ...pack,
    names: (kind) => [...new Set([...pack.names(kind), ...extra.names(kind)])],
    has: (kind, type) => pack.has(kind, type) || extra.has(kind, type),
    facts(kind, type) {
      const name = `${kind}.${type}`;
      if (!known.has(name) && (pack.has(kind, type) || extra.has(kind, type)))
        known.set(name, join(pack.facts(kind, type), extra.facts(kind, type)));
      return known.get(name);
    },
  };
}
