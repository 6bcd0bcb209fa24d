import path from 'node:path';
import { packsFolder } from '../../paths';
import { sandboxProviders, type Facts, type ProviderName } from '../schema';
import { readPacks, type Pack } from './pack';

export { readPacks, type Pack } from './pack';
export { writePacks } from './write';

const bundled = new Map<ProviderName, Pack[]>();

/** The versions of a provider that come with Planlab, newest first. */
export function packsOf(provider: ProviderName): Pack[] {
  const packs = bundled.get(provider) ?? readPacks(path.join(packsFolder, provider), provider);
  bundled.set(provider, packs);
  return packs;
}

/** One version of a provider, by default the newest. */
export function packOf(provider: ProviderName, version?: string): Pack {
  const pack = packsOf(provider).find((candidate) => (version ?? candidate.version) === candidate.version);
  if (!pack) throw new Error(`There is no pack for ${provider} ${version}.`);
  return pack;
}

/** A type's facts from the newest pack that has it. */
export function findFacts(kind: Facts['kind'], type: string): Facts | undefined {
  const provider = sandboxProviders.find((name) => name === type.split('_')[0]);
  return (
    provider &&
    packsOf(provider)
      .find((pack) => pack.has(kind, type))
      ?.facts(kind, type)
  );
}
