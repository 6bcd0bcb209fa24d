// The user's folder is only ever read.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { messageOf, UserError } from '../contract';
import { defaultLimits, describeLimit, type Files, pathProblem, type Snapshot, writeFolder } from '../engine';
import { isRehearsed, isSourceFile, readOriginal } from '../plan';
import { parseSources } from '../plan/node';
import { fittingRoots, usableFiles } from './code';

/** A repository's other folders are searched for root modules this far, and no further. */
const MOST_ENTRIES_SEARCHED = 100_000;

function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Of a path that need not exist yet. */
function realPathOf(file: string): string {
  return existsSync(file)
    ? realpathSync(file)
    : path.join(realPathOf(path.dirname(file)), path.basename(file));
}

function isFolder(file: string): boolean {
  return existsSync(file) && statSync(file).isDirectory();
}

export function checkTarget(dir: string, config: string): void {
  if (!isFolder(config))
    throw new UserError(`${config} is not a folder. Give the folder of the root module.`);
  if (existsSync(dir) && (!isFolder(dir) || readdirSync(dir).length > 0)) {
    throw new UserError(
      `${dir} is not an empty folder, and nothing in it was changed. Name a new folder for the rehearsal.`,
    );
  }
  if (isInside(realpathSync(config), realPathOf(path.resolve(dir)))) {
    throw new UserError(
      `${dir} is inside ${config}, which a rehearsal never changes. Name a folder outside it.`,
    );
  }
}

/** The files at or under a path, with their sizes. Links are followed, as Terraform follows them. */
function* filesAt(file: string, shown = '', above: string[] = []): Generator<[file: string, size: number]> {
  const found = existsSync(file) ? statSync(file) : undefined;
  if (found?.isFile()) yield [file, found.size];
  if (!found?.isDirectory() || above.includes(realpathSync(file))) return;
  for (const name of readdirSync(file)) {
    const inner = path.posix.join(shown, name);
    if (isRehearsed(inner)) yield* filesAt(path.join(file, name), inner, [...above, realpathSync(file)]);
  }
}

/** Undefined as soon as they are more than a workspace holds. */
function withinLimits(places: string[]): string[] | undefined {
  const sizes = new Map<string, number>();
  let total = 0;
  for (const place of places) {
    for (const [file, size] of filesAt(place)) {
      if (!sizes.has(file)) total += size;
      sizes.set(file, size);
      if (total > defaultLimits.workspaceBytes || sizes.size > defaultLimits.workspaceFiles) return undefined;
    }
  }
  return [...sizes.keys()];
}

/** A root, the local modules that it reaches, and whatever their code names by a path that starts with `../`. */
function placesUsedBy(root: string): string[] {
  const [modules, others] = [new Set([root]), new Set<string>()];
  for (const folder of modules) {
    for (const name of readdirSync(folder).filter((one) => /\.(tf|tofu)(\.json)?$/.test(one))) {
      const [file] = filesAt(path.join(folder, name));
      const text = file
        ? readFileSync(file[0], 'utf8')
            .replaceAll('\0', '')
            .replace(/^\s*(#|\/\/).*/gm, '')
        : '';
      const paths = /(\bsource"?\s*[=:]\s*)?"(?:\$\{path\.(module|root|cwd)\}\/)?(\.\.?\/[^"$*\n]*)(")?/g;
      for (const [, isSource, base, written = '', isWhole] of text.matchAll(paths)) {
        const isModule = isSource !== undefined && base === undefined;
        const fixed = isWhole ? written : written.replace(/[^/]*$/, '');
        const place = path.resolve(isModule || base === 'module' ? folder : root, fixed);
        if (isModule && isFolder(place)) modules.add(place);
        // A path that only climbs names everything above the root, which the code is unlikely to need.
        else if (existsSync(place) && !isInside(place, root)) others.add(place);
      }
    }
  }
  return [...modules, ...others];
}

function named(top: string, files: string[]): Map<string, string> {
  const pairs = files.map((file) => [path.relative(top, file).replaceAll(path.sep, '/'), file] as const);
  return new Map(pairs.filter(([name]) => !pathProblem(name)));
}

function read(files: Map<string, string>): Files {
  return new Map([...files].map(([name, file]) => [name, readFileSync(file)]));
}

async function rootsIn(folder: string, original: Uint8Array): Promise<string[]> {
  const parsed = readOriginal(original);
  const code: string[] = [];
  let searched = 0;
  for (const [file] of filesAt(folder)) {
    if (++searched > MOST_ENTRIES_SEARCHED)
      throw new UserError(`${folder} is too large to search. Give the folder of the root module.`);
    if (isSourceFile(file.replaceAll(path.sep, '/')) || /\.(tf|tofu)\.json$/.test(file)) code.push(file);
  }
  const files = usableFiles(read(named(folder, code)));
  return fittingRoots(parsed, files, await parseSources(files));
}

/**
 * Reads a root module or a repository. Paths start at the lowest folder that holds everything that the root uses.
 * `root` is left out while several fit equally well.
 */
export async function readCode(
  config: string,
  original: Uint8Array,
  chosen?: string,
): Promise<{ files: Files; root?: string }> {
  try {
    const folder = realpathSync(config);
    const roots = (chosen === undefined ? await rootsIn(folder, original) : [chosen]).map((root) =>
      path.resolve(folder, root),
    );
    if (!roots.every(isFolder)) throw new UserError(`${config} has no folder ${chosen}.`);
    const used = roots.flatMap(placesUsedBy);
    const files = withinLimits([folder, ...used]) ?? withinLimits(used);
    if (!files)
      throw new UserError(
        `The root module and the files that it uses are over ${describeLimit('workspace', defaultLimits)}.`,
      );
    let top = folder;
    while (!used.every((place) => isInside(top, place))) top = path.dirname(top);
    const [root, another] = roots.map((one) => path.relative(top, one).replaceAll(path.sep, '/'));
    return { files: read(named(top, files)), root: another === undefined ? root : undefined };
  } catch (error) {
    if (error instanceof UserError || !(error as NodeJS.ErrnoException).syscall) throw error;
    throw new UserError(`Cannot read the configuration: ${messageOf(error)}.`);
  }
}

export function writeRehearsal(dir: string, snapshot: Snapshot): void {
  try {
    // It may hold secrets, and it always describes real infrastructure.
    mkdirSync(path.dirname(path.resolve(dir)), { recursive: true });
    if (!existsSync(dir)) mkdirSync(dir, { mode: 0o700 });
    writeFolder(dir, snapshot);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new UserError(`Cannot write the rehearsal: ${messageOf(error)}.`);
  }
}
