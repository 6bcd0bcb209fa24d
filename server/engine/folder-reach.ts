// What a folder of the user's needs from above itself, as `source = "../.."` does.
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Mount } from '../toolchain';
import { outlinesMentioning } from './configuration';
import type { Files } from './files';
import type { Snapshot } from './snapshot';
import type { Invocation } from './types';
import { metadataFolder } from './workspace-path';

export interface Reach {
  /** The real path of the lowest folder that holds everything. The other paths are relative to it. */
  top: string;
  /** The folder that the user named. */
  own: string;
  /** The other folders that Terraform may see. None lies inside another. */
  shown: string[];
  /** Those of them, or in them, that it may change. */
  writable: string[];
  /** The code of the modules that lie outside `own`. */
  modules: Files;
}

const isCode = (name: string): boolean => /\.(tf|tofu)(\.json)?$/.test(name);
const pathUpwards = /"(?:\$\{path\.(?:module|root|cwd)\}\/)?(\.\.\/[^"$\n]*)/g;

function isWithin(outer: string, inner: string): boolean {
  const relative = path.relative(outer, inner);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Code that could name the home folder could read the user's keys. */
const holdsHome = (folder: string): boolean =>
  isWithin(folder, existsSync(homedir()) ? realpathSync(homedir()) : homedir());

function repositoryOf(folder: string): string | undefined {
  for (let at = folder; !holdsHome(at) && at !== path.dirname(at); at = path.dirname(at))
    if (existsSync(path.join(at, '.git'))) return at;
  return undefined;
}

/** A link is not followed: it could lead anywhere. */
function isPlainFolder(folder: string): boolean {
  return existsSync(folder) && statSync(folder).isDirectory() && realpathSync(folder) === folder;
}

function codeIn(folder: string): Files {
  const entries = isPlainFolder(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return new Map(
    entries
      .filter((entry) => entry.isFile() && isCode(entry.name))
      .map(({ name }) => [name, readFileSync(path.join(folder, name))]),
  );
}

/** The code of a root module and of the local modules that it calls, by folder. */
async function localModules(
  root: string,
  mayEnter: (folder: string) => boolean,
): Promise<Map<string, Files>> {
  const modules = new Map([[root, codeIn(root)]]);
  for (const [folder, code] of modules) {
    const calls = (await outlinesMentioning(['"./', '"../'], code)).flatMap((outline) => outline.modules);
    for (const { source = '' } of calls) {
      const called = path.resolve(folder, source);
      if (!/^\.\.?\//.test(source) || modules.has(called) || !mayEnter(called)) continue;
      const calledCode = codeIn(called);
      if (calledCode.size > 0) modules.set(called, calledCode);
    }
  }
  return modules;
}

/** The folders of the files that code names by a path such as "../shared/policy.json". */
function foldersNamed(folder: string, code: Files): string[] {
  return [...code.values()]
    .flatMap((content) => [...content.toString().matchAll(pathUpwards)])
    .map(([, relative = '']) => path.resolve(folder, relative))
    .map((target) => (isPlainFolder(target) ? target : path.dirname(target)))
    .filter(isPlainFolder);
}

/**
 * In a git repository, Terraform may read whichever of its folders the code or the `typed` paths name. Elsewhere
 * it may read only the modules that the code calls. Undefined means that the folder needs nothing from above.
 */
export async function findReach(named: string, chdir = '', typed: string[] = []): Promise<Reach | undefined> {
  const own = realpathSync(named);
  const root = path.join(own, chdir);
  const repository = repositoryOf(own);
  const isInRepository = (folder: string): boolean =>
    repository !== undefined && isWithin(repository, folder);
  const modules = await localModules(root, (folder) =>
    repository ? isInRepository(folder) : isWithin(own, folder) || !holdsHome(folder),
  );
  const forFiles = [
    ...[...modules].flatMap(([folder, code]) => foldersNamed(folder, code)),
    ...typed.map((file) => path.dirname(path.resolve(root, file))).filter(isPlainFolder),
  ].filter(isInRepository);
  const isOutside = (folder: string): boolean => !isWithin(own, folder);
  const called = [...modules.keys()].filter(isOutside);
  const needed = [...new Set([...called, ...forFiles.filter(isOutside)])];
  if (needed.length === 0) return undefined;

  let top = own;
  while (!needed.every((folder) => isWithin(top, folder))) top = path.dirname(top);
  const fromTop = (folder: string): string => path.relative(top, folder).replaceAll(path.sep, '/');
  const isOutermost = (folder: string): boolean =>
    !needed.some((other) => other !== folder && isWithin(other, folder));
  return {
    top,
    own: fromTop(own),
    shown: needed.filter(isOutermost).map(fromTop),
    // A module often builds an archive beside its code. One that holds `own` would open the whole repository.
    writable: called.filter((folder) => isInRepository(folder) && !isWithin(folder, own)).map(fromTop),
    modules: new Map(
      called.flatMap((folder) =>
        [...(modules.get(folder) ?? [])].map(
          ([name, content]) => [fromTop(path.join(folder, name)), content] as const,
        ),
      ),
    ),
  };
}

/** A command in the user's own folder as it looks from `top`, with the modules beside it. */
export function seenFromTop(
  reach: Reach | undefined,
  snapshot: Snapshot,
  invocation: Invocation,
): { snapshot: Snapshot; invocation: Invocation } {
  if (!reach) return { snapshot, invocation };
  const { own, modules } = reach;
  const moved = [...snapshot.files].map(([name, content]) => [`${own}/${name}`, content] as const);
  return {
    snapshot: { ...snapshot, files: new Map([...modules, ...moved]) },
    invocation: { ...invocation, chdir: path.posix.join(own, invocation.chdir ?? '') },
  };
}

export function canSee({ top, shown }: Reach, file: string): boolean {
  return shown.some((folder) => isWithin(path.join(top, folder), file));
}

/** The folders that a run may change, relative to the workspace. */
export function writableIn(reach: Reach | undefined): string[] {
  return reach ? [reach.own, ...reach.writable] : [''];
}

/** How a jail shows a folder of the user's, at `to`. Later mounts lie on top of earlier ones. */
export function mountsInPlace(from: string, to: string, reach: Reach | undefined): Mount[] {
  const mount = (name: string, writable: boolean): Mount => ({
    from: path.join(from, name),
    to: path.posix.join(to, name),
    writable,
  });
  const writable = writableIn(reach);
  // These are read by programs outside the jail, so a run must not change them.
  const guarded = writable
    .flatMap((folder) => [metadataFolder, '.git'].map((name) => mount(path.posix.join(folder, name), false)))
    .filter((one) => existsSync(one.from) && !lstatSync(one.from).isSymbolicLink());
  return [
    ...(reach?.shown ?? []).map((folder) => mount(folder, false)),
    ...writable.toSorted().map((folder) => mount(folder, true)),
    ...guarded,
  ];
}
