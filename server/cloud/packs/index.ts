import path from 'node:path';
import { packsFolder } from '../../paths';
import { sandboxProviders, type Facts } from '../schema';
import { withAdditions } from './additions';
import { readPacks, type Pack } from './pack';

export { asUnconfirmed, withAdditions } from './additions';
export { readOwnProviders } from './own-providers';
export { readPacks, type Pack } from './pack';
export { writePacks } from './write';

export const betaProvider = 'google-beta';
/** The clouds that Planlab comes with. */
export const bundledProviders = [...sandboxProviders, betaProvider] as const;
/** Often used beside them. Their schemas are real, but they were never asked what forces replacement. */
export const schemaOnlyProviders = ['azuread', 'docker', 'helm', 'kubernetes'] as const;
export type SchemaOnlyProvider = (typeof schemaOnlyProviders)[number];
export type BundledProvider = (typeof bundledProviders)[number] | SchemaOnlyProvider;

export function sourceOf(provider: BundledProvider): string {
  return `${provider === 'docker' ? 'kreuzwerker' : 'hashicorp'}/${provider}`;
}

/** These are not the last releases of their major versions. Much of what came later is in the next pack. */
const overtaken = ['azurerm 3.62.1', 'google 5.42.0'];

const bundled = new Map<BundledProvider, Pack[]>();
const later = new WeakMap<Pack, Pack>();

/** What was once in beta alone is often in the newest google by now. */
function betaPacks(): Pack[] {
  const google = packsOf('google');
  const additions = readPacks(path.join(packsFolder, betaProvider), 'google');
  return google.map((pack) => ({
    ...[...(isNewest(pack) ? [] : [packOf('google')]), ...additions].reduce(withAdditions, pack),
    provider: betaProvider,
  }));
}

/** The versions of a provider that come with Planlab, newest first. */
export function packsOf(provider: BundledProvider): Pack[] {
  const packs =
    bundled.get(provider) ??
    (provider === betaProvider ? betaPacks() : readPacks(path.join(packsFolder, provider), provider));
  bundled.set(provider, packs);
  return packs;
}

/** One version of a provider, by default the newest. */
export function packOf(provider: BundledProvider, version?: string): Pack {
  const pack = packsOf(provider).find((candidate) => (version ?? candidate.version) === candidate.version);
  if (!pack) throw new Error(`There is no pack for ${provider} ${version}.`);
  return pack;
}

export function isNewest({ provider, version }: Pack): boolean {
  return bundledProviders.some((name) => name === provider && packOf(name).version === version);
}

/** For code written against later releases of a pack's major version. */
export function withLaterReleases(provider: BundledProvider, pack: Pack): Pack {
  const next = packsOf(provider)[packsOf(provider).indexOf(pack) - 1];
  if (!next || !overtaken.includes(`${provider} ${pack.version}`)) return pack;
  const widened = later.get(pack) ?? withAdditions(pack, next);
  later.set(pack, widened);
  return widened;
}

/** Every pack that has a type, newest first. google-beta counts only for the types that google lacks. */
export function* packsWith(kind: Facts['kind'], type: string): Generator<Pack, undefined> {
  const provider = [...sandboxProviders, ...schemaOnlyProviders].find((name) => name === type.split('_')[0]);
  let isFound = false;
  for (const pack of provider ? packsOf(provider) : []) {
    if (!pack.has(kind, type)) continue;
    isFound = true;
    yield pack;
  }
  if (!isFound && provider === 'google' && packOf(betaProvider).has(kind, type)) yield packOf(betaProvider);
}

/** A type's facts from the newest pack that has it. */
export function findFacts(kind: Facts['kind'], type: string): Facts | undefined {
  return packsWith(kind, type).next().value?.facts(kind, type);
}
