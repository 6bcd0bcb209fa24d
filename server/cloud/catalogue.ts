import { findDefinition } from './catalog';
import type { ResourceDefinition } from './definition';
import { findFacts, packOf } from './packs';
import { sandboxProviders, type Block, type Facts } from './schema';
import { mapValues } from './values';

function withConditions(block: Block, prefix: string, definition: ResourceDefinition): Block {
  function condition(name: string): { replaces?: boolean; replacesWhen?: string } {
    const rule = definition.replacesWhen?.[prefix + name];
    return rule ? { replaces: false, replacesWhen: rule.when } : {};
  }
  return {
    attributes: mapValues(block.attributes, (attribute, name) => ({ ...attribute, ...condition(name) })),
    blocks: mapValues(block.blocks, (nested, name) => ({
      ...nested,
      ...condition(name),
      block: withConditions(nested.block, `${prefix}${name}.`, definition),
    })),
  };
}

/** The names of every type of one kind, in the newest version of each provider. */
export function catalogueTypes(kind: Facts['kind']): string[] {
  return sandboxProviders.flatMap((provider) => packOf(provider).names(kind));
}

/** A type's schema. A field has `replaces` if it always does, or else `replacesWhen` or `replacesOn`. */
export function catalogueEntry(kind: Facts['kind'], type: string): Facts | undefined {
  const facts = findFacts(kind, type);
  const definition = facts && kind === 'resource' ? findDefinition(type) : undefined;
  return facts && definition?.replacesWhen
    ? { ...facts, block: withConditions(facts.block, '', definition) }
    : facts;
}
