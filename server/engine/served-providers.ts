// Which pack answers for each provider of a root module.
import { createHash } from 'node:crypto';
import path from 'node:path';
import {
  betaProvider,
  type BundledProvider,
  bundledProviders,
  type Facts,
  type Pack,
  packOf,
  packsOf,
  readOwnProviders,
  schemaOnlyProviders,
  sourceOf,
  withLaterReleases,
} from '../cloud';
import { type Cloud, UserError } from '../contract';
import { type Outline, outlineFiles } from '../plan/node';
import { isRealProvider, meetsConstraints } from '../toolchain';
import { evaluatingCommands } from './arguments';
import { isSourceOrState, lockFile, outlinesMentioning, ownProvidersFile } from './configuration';
import type { Files } from './files';
import { moduleFolders, recordedModules } from './own-code/module-tree';
import { withSketches } from './sketch/sketch-providers';
import { resolveInWorkspace } from './workspace-path';

export interface ServedProvider {
  /** `hashicorp/aws`, or for a provider that the user added, its full address. */
  source: string;
  pack: Pack;
  /** For `init` to say, unless the newest pack answers and nothing asked for another. */
  notice?: string;
  /** The code asks for a release that may have types or arguments that the pack lacks. */
  isOtherRelease?: boolean;
  /** What was guessed from the code, for every command that evaluates it to say. */
  caution?: string;
}

type OwnCloud = Pick<Cloud, 'playground' | 'objects'>;

const majorOf = (version: string): number => Number.parseInt(version);

/** If any release of a major version meets some constraints, then one at or next to a number in them does. */
function releasesNear(constraints: string, major: number): string[] {
  const named = [...constraints.matchAll(/(\d+)(?:\.(\d+))?(?:\.(\d+))?/g)].filter(
    ([, first]) => Number(first) === major,
  );
  const near = named.flatMap(([, , minor = '0', patch = '0']) => [
    `${minor}.${patch}`,
    `${minor}.${Number(patch) + 1}`,
  ]);
  return ['0.0', '9999.0', ...near].map((rest) => `${major}.${rest}`);
}

export function choosePack(
  provider: BundledProvider,
  constraints: string,
  locked?: string,
): Omit<ServedProvider, 'source'> {
  const [newest, packs] = [packOf(provider), packsOf(provider)];
  // A lock that the constraints have outgrown is what `init -upgrade` would replace.
  const isLocked = locked !== undefined && meetsConstraints(locked, constraints);
  const wanted = isLocked ? locked : constraints;
  if (wanted === '') return { pack: newest };
  const allowed = (major: number): string[] =>
    releasesNear(wanted, major).filter((one) => meetsConstraints(one, wanted));
  const oldest = packs.at(-1) ?? newest;
  const wantsOlder =
    Array.from({ length: majorOf(oldest.version) }, (_, major) => allowed(major)).flat().length > 0;
  const pack =
    packs.find(({ version }) => allowed(majorOf(version)).length > 0) ?? (wantsOlder ? oldest : newest);
  const isMet = meetsConstraints(pack.version, wanted);
  if (pack === newest && isMet) return { pack };
  const allowsLater = allowed(majorOf(pack.version)).some((one) =>
    meetsConstraints(one, `> ${pack.version}`),
  );
  // Within a major version arguments are only added, so the pack has those of any earlier release.
  const isEarlier = allowed(majorOf(pack.version)).some((one) => meetsConstraints(one, `<= ${pack.version}`));
  const asker = isLocked ? `the lock file's ${locked}` : `the constraint "${constraints}"`;
  return {
    pack: allowsLater ? withLaterReleases(provider, pack) : pack,
    isOtherRelease: !isMet && !isEarlier,
    notice: `The sandbox answers as ${provider} ${pack.version}, ${isMet ? 'for' : 'the nearest that it has to'} ${asker}.`,
  };
}

/** Of a root module, the modules installed for it, and the local ones that `init` has yet to list. */
async function moduleTree(files: Files, root: string): Promise<{ folders: string[]; outlines: Outline[] }> {
  const folders = new Set(moduleFolders(root, recordedModules(files, root)));
  const outlines: Outline[] = [];
  const words = ['version', 'required_providers', 'provider "', '"./', '"../'];
  for (const folder of folders) {
    const own = await outlinesMentioning(words, files, folder);
    outlines.push(...own);
    for (const { source = '' } of own.flatMap(({ modules }) => modules))
      if (/^\.\.?\//.test(source)) folders.add(resolveInWorkspace(source, folder) ?? root);
  }
  return { folders: [...folders], outlines };
}

/** The last few files read, since every command and hover of a workspace asks again. */
const ownProvidersByHash = new Map<string, Map<string, Pack>>();
const MOST_REMEMBERED = 4;

function ownProviders(files: Files, root: string): ServedProvider[] {
  const name = [path.posix.join(root, ownProvidersFile), ownProvidersFile].find((one) => files.has(one));
  const bytes = name && files.get(name);
  if (!name || !bytes) return [];
  const isWanted = (address: string): boolean => {
    const [, namespace, type = ''] = address.split('/');
    const isOurs = bundledProviders.some((one) => one === type) || isRealProvider(type);
    return namespace !== 'builtin' && !(namespace === 'hashicorp' && isOurs);
  };
  const hash = createHash('sha256').update(bytes).digest('hex');
  const packs = ownProvidersByHash.get(hash) ?? readOwnProviders(name, bytes, isWanted);
  ownProvidersByHash.set(hash, packs);
  for (const old of [...ownProvidersByHash.keys()].slice(0, -MOST_REMEMBERED)) ownProvidersByHash.delete(old);
  return [...packs].map(([source, pack]) => ({
    source,
    pack,
    notice: `The sandbox answers for ${pack.provider}, from ${name}. It cannot know what replaces that provider's objects.`,
  }));
}

/**
 * Given the cloud of a playground, whatever the packs lack is guessed from the code. Throws a UserError if the
 * file of the user's own providers cannot be read.
 */
export async function servedProviders(
  files: Files,
  root: string,
  cloud?: OwnCloud,
): Promise<ServedProvider[]> {
  const own = ownProviders(files, root);
  const sources = [...files].filter(([name]) => isSourceOrState(name)).map(([, content]) => content);
  const mentions = (...words: string[]): boolean =>
    sources.some((content) => words.some((word) => content.includes(word)));
  const wanted = [
    ...bundledProviders.filter((name) => name !== betaProvider || mentions(name)),
    ...schemaOnlyProviders.filter(
      (name) =>
        mentions(`"${name}_`, `${name}"`, `${name} =`) &&
        !own.some(({ source }) => source.endsWith(`/${sourceOf(name)}`)),
    ),
  ];
  const lock = files.get(path.posix.join(root, lockFile));
  const locks =
    lock && wanted.some((name) => lock.includes(`/${name}"`)) ? await outlineFiles([[lockFile, lock]]) : [];
  const { folders, outlines } = await moduleTree(files, root);
  const required = outlines.flatMap(({ providers }) => providers);
  const bundled = wanted.map((provider) => {
    const isIt = ({ name, source = name }: Outline['providers'][number]): boolean =>
      new RegExp(`^((.*/)?${sourceOf(provider)}|${provider})$`, 'i').test(source);
    const constraints = new Set(required.filter(isIt).flatMap(({ constraints: text }) => text?.trim() || []));
    const locked = locks.flatMap(({ providers }) => providers).find(isIt)?.version;
    return {
      source: sourceOf(provider),
      ...choosePack(provider, [...constraints].join(', '), locked),
    };
  });
  const served = [...bundled, ...own];
  if (!cloud?.playground) return served;
  return withSketches(served, { files, folders, declared: required, objects: cloud.objects });
}

export function noticesFor(served: ServedProvider[], subcommand: string): string[] {
  const isInit = subcommand === 'init';
  const isCautious = isInit || subcommand === 'validate' || evaluatingCommands.includes(subcommand);
  const notices = served.flatMap(({ notice, caution }) => [isInit && notice, isCautious && caution]);
  return [...new Set(notices.filter((notice) => typeof notice === 'string'))];
}

/** Those that have a type. google comes before google-beta. */
export function packsServing(served: ServedProvider[], kind: Facts['kind'], type: string): Pack[] {
  // A pack's index is read when it is first asked, so only those that could have the type are.
  const isLikely = ({ provider, version }: Pack): boolean =>
    version === '' || provider.split('-')[0] === type.split('_')[0];
  return served.map(({ pack }) => pack).filter((pack) => isLikely(pack) && pack.has(kind, type));
}

/** For what is shown about a workspace, which must work even while its commands cannot. */
export function providersShown(files: Files, root: string, cloud?: OwnCloud): Promise<ServedProvider[]> {
  return servedProviders(files, root, cloud).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    return servedProviders(
      new Map([...files].filter(([name]) => !name.endsWith(ownProvidersFile))),
      root,
      cloud,
    );
  });
}
