// What Terraform is told of a provider. It reads all of it at every start, so less is quicker.
import type { Pack } from './packs';
import type { Facts } from './schema';
import { filterEntries } from './values';

/** These are most of a provider's settings, hundreds of them, and few configurations set one. */
const isEndpoint = (name: string): boolean => name === 'endpoints' || name.endsWith('_custom_endpoint');

const lean = new WeakMap<Facts, Facts>();

function withoutEndpoints(facts: Facts): Facts {
  const { block } = facts;
  const trimmed = lean.get(facts) ?? {
    ...facts,
    block: {
      ...block,
      attributes: filterEntries(block.attributes, (name) => !isEndpoint(name)),
      blocks: filterEntries(block.blocks, (name) => !isEndpoint(name)),
    },
  };
  lean.set(facts, trimmed);
  return trimmed;
}

/** The provider's settings, and those of its types that are among the words of a run. */
export function servedFacts(pack: Pack, mentioned: Set<string>): Facts[] {
  const words = [...mentioned];
  const settings = pack.names('provider').flatMap((name) => pack.facts('provider', name) ?? []);
  const types = (['resource', 'data', 'ephemeral'] as const).flatMap((kind) =>
    words.flatMap((type) => pack.facts(kind, type) ?? []),
  );
  return [...(words.some(isEndpoint) ? settings : settings.map(withoutEndpoints)), ...types];
}
