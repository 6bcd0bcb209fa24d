import path from 'node:path';
import { defaultWorkspace, type StateRef } from '../contract';
import type { Files } from './files';
import { backendPlace } from './state-location';
import { selectedWorkspace } from './stored-context';

/** The folders that hold configuration. One below a `modules` folder is seldom a root, and comes last. */
export function possibleRoots(files: Files): string[] {
  const folders = [...files.keys()]
    .filter((name) => /\.(tf|tofu)(\.json)?$/.test(name) && !/(^|\/)\.terraform\//.test(name))
    .map((name) => name.slice(0, Math.max(0, name.lastIndexOf('/'))));
  const rank = (folder: string): number => Number(folder.split('/').includes('modules'));
  return [...new Set(folders)].sort((a, b) => rank(a) - rank(b) || (a < b ? -1 : 1));
}

/** A root's Terraform workspaces, the default one first. */
export function workspacesOf(files: Files, root: string): string[] {
  const anyState = backendPlace(files, root, 'any');
  const folder = anyState && `${path.posix.dirname(path.posix.dirname(anyState))}/`;
  const named = [...files.keys()].flatMap((name) =>
    folder && name.startsWith(folder) ? (/^[^/]+(?=\/)/.exec(name.slice(folder.length)) ?? []) : [],
  );
  return [...new Set([defaultWorkspace, ...[...named, selectedWorkspace(files, root)].sort()])];
}

/** Every state that has been written. */
export function statesOf(files: Files): StateRef[] {
  return possibleRoots(files)
    .flatMap((root) => workspacesOf(files, root).map((workspace) => ({ root, workspace })))
    .filter(({ root, workspace }) => files.has(backendPlace(files, root, workspace) ?? ''));
}
