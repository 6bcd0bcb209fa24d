// Which pack answers for each provider of a root module.
import { createHash } from 'node:crypto';
import path from 'node:path';
import {
  betaProvider,
  bundledProviders,
  type Facts,
  type Pack,
  readOwnProviders,
  schemaOnlyProviders,
  sourceOf,
} from '../cloud';
import { type Cloud, UserError } from '../contract';
import { type Outline, outlineFiles } from '../plan/node';
import { isRealProvider } from '../toolchain';
import { evaluatingCommands } from './arguments';
import { choosePack, type ServedProvider } from './choose-pack';
import { isSourceOrState, lockFile, outlinesMentioning, ownProvidersFile } from './configuration';
import type { Files } from './files';
import { moduleFolders, recordedModules } from './own-code/module-tree';
import { withSketches } from './sketch/sketch-providers';
import { resolveInWorkspace } from './workspace-path';

type OwnCloud = Pick<Cloud, 'playground' | 'objects'>;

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
