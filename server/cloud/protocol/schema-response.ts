import type { ProviderDefinition } from '../definition';
import type { Block, Facts, ValueType } from '../schema';
import { mapValues } from '../values';
import { encodeMessage } from './messages';

const fragments = new WeakMap<Facts, Uint8Array>();

function wireType(type: ValueType): Buffer {
  return Buffer.from(JSON.stringify(type));
}

function wireBlock(block: Block): object {
  return {
    attributes: Object.entries(block.attributes).map(([name, attribute]) => ({
      ...attribute,
      name,
      type: wireType(attribute.type),
    })),
    blocks: Object.entries(block.blocks).map(([name, nested]) => ({
      ...nested,
      name,
      block: wireBlock(nested.block),
    })),
  };
}

function fragmentOf(facts: Facts): Uint8Array {
  let fragment = fragments.get(facts);
  if (!fragment) {
    const schema = { version: facts.schemaVersion, block: wireBlock(facts.block) };
    fragment = encodeMessage('SchemaResponse', {
      [facts.kind]: facts.kind === 'provider' ? schema : { [facts.type]: schema },
    });
    fragments.set(facts, fragment);
  }
  return fragment;
}

/** Protobuf messages merge when concatenated, so each type is encoded once and any selection is a copy. */
export function schemaResponse({ meta, functions = {} }: ProviderDefinition, served: Facts[]): Uint8Array {
  const own = encodeMessage('SchemaResponse', {
    // `schemaOptional` lets Terraform ask once a run, rather than once for each connection.
    capabilities: { schemaOptional: true, moveState: true, generateConfig: true },
    meta: meta && { block: wireBlock(meta) },
    functions: mapValues(functions, ({ parameters, endsInList, returns }) => ({
      parameters: parameters.map((name) => ({
        name,
        type: wireType(endsInList && name === parameters.at(-1) ? ['list', 'string'] : 'string'),
      })),
      returns: { type: wireType(returns) },
    })),
  });
  return Buffer.concat([own, ...served.map(fragmentOf)]);
}
