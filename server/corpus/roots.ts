import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../contract';
import { asPlayground, defaultLimits, emptySnapshot, type Snapshot } from '../engine';

const localSource = /^\s*source\s*=\s*"(\.\.?(?:\/[^"]*)?)"/gm;
const pathOutside = /"(?:\$\{path\.\w+\}\/)?(\.\.\/[^"$]*)"/g;
/** Left out of a module that is called, as they would be other roots. */
const spare = /^(examples?|tests?|wrappers|docs)$/;

function entriesOf(folder: string): { files: string[]; folders: string[] } {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => (!name.startsWith('.') && name !== 'node_modules') || name === '.terraform.lock.hcl',
  );
  return {
    files: entries.filter((entry) => entry.isFile()).map(({ name }) => path.join(folder, name)),
    folders: entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name)),
  };
}

function sourceOf(folder: string): string {
  return entriesOf(folder)
    .files.filter((file) => file.endsWith('.tf'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
}

function pathsIn(folder: string, pattern: RegExp): string[] {
  // In a root module this is ".", so it may stand anywhere in a path.
  return [...sourceOf(folder).replaceAll('/${path.module}/', '/').matchAll(pattern)]
    .map(([, relative = '']) => path.resolve(folder, relative))
    .filter((target) => existsSync(target));
}

function foldersUnder(folder: string, skipped?: RegExp): string[] {
  const inner = entriesOf(folder).folders.filter((child) => !skipped?.test(path.basename(child)));
  return [folder, ...inner.flatMap((child) => foldersUnder(child, skipped))];
}

/** The folders that declare something, and that are neither called as modules nor kept among them. */
export function findRoots(top: string): string[] {
  if (!statSync(top, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${top} is not a folder.`);
  const folders = foldersUnder(path.resolve(top), /^(modules|wrappers)$/).filter((folder) =>
    /^\s*(resource|module|data)\s/m.test(sourceOf(folder)),
  );
  const called = new Set(folders.flatMap((folder) => pathsIn(folder, localSource)));
  return folders.filter((folder) => !called.has(folder)).sort();
}

/** A playground that holds a root with the local modules and files that it names, and where the root is in it. */
export function playgroundOf(root: string): { snapshot: Snapshot; chdir: string } {
  const modules = new Set([root]);
  // An object's `source` is a file.
  for (const folder of modules)
    for (const called of pathsIn(folder, localSource))
      if (statSync(called).isDirectory()) modules.add(called);
  const named = [...modules, ...[...modules].flatMap((folder) => pathsIn(folder, pathOutside))];
  const files = new Set(
    named.flatMap((target) =>
      statSync(target).isDirectory()
        ? foldersUnder(target, target === root ? undefined : spare).flatMap(
            (folder) => entriesOf(folder).files,
          )
        : [target],
    ),
  );
  if (files.size > defaultLimits.workspaceFiles)
    throw new UserError('It has too many files for a workspace.');
  let top = root;
  while (named.some((target) => path.relative(top, target).startsWith('..'))) top = path.dirname(top);
  const inside = (target: string): string => path.relative(top, target).split(path.sep).join('/');
  const snapshot = asPlayground({
    ...emptySnapshot('corpus'),
    files: new Map([...files].map((file) => [inside(file), readFileSync(file)])),
  });
  return { snapshot, chdir: inside(root) };
}
