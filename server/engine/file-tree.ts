import {
  accessSync,
  constants,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { defaultLimits, type Limits } from './limits';
import { checkNames } from './name-clash';
import { type Files, sameContent } from './snapshot';
import { checkWorkspacePath, isUnstored, pathProblem } from './workspace-path';

// Workspaces are a few small files, for which synchronous calls are several times faster than the thread pool.

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A running command may remove a folder while it is being measured.
    return [];
  }
}

type Skip = (relative: string, entry: Dirent) => boolean;

/** Every entry below `root`, parents first. Links are listed and never followed. */
function* walk(root: string, skip: Skip, prefix = ''): Generator<{ relative: string; entry: Dirent }> {
  for (const entry of entriesOf(path.join(root, prefix))) {
    const relative = prefix + entry.name;
    if (skip(relative, entry)) continue;
    yield { relative, entry };
    if (entry.isDirectory()) yield* walk(root, skip, `${relative}/`);
  }
}

export type Allowance = Pick<Limits, 'workspaceBytes' | 'workspaceFiles'>;

function sizeOf(file: string, entry: Dirent): number {
  try {
    if (entry.isDirectory()) accessSync(file, constants.R_OK | constants.X_OK);
    return entry.isFile() ? lstatSync(file).size : 0;
  } catch (error) {
    // What cannot be measured counts as full, or a locked folder would be a way round the limit.
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 0 : defaultLimits.workspaceBytes + 1;
  }
}

/** What a folder holds, counted no further than just past `allowance`. */
export function measure(root: string, allowance: Allowance, skip: Skip): Allowance {
  const used = { workspaceBytes: 0, workspaceFiles: 0 };
  for (const { relative, entry } of walk(root, skip)) {
    used.workspaceFiles += 1;
    used.workspaceBytes += sizeOf(path.join(root, relative), entry);
    if (exceeds(used, allowance)) break;
  }
  return used;
}

export function exceeds(used: Allowance, allowance: Allowance): boolean {
  return used.workspaceBytes > allowance.workspaceBytes || used.workspaceFiles > allowance.workspaceFiles;
}

/** Regular files and empty folders. A file that equals its namesake in `previous` shares that buffer. */
export function readFiles(root: string, previous?: Files, wanted?: (relative: string) => boolean): Files {
  const files: Files = new Map();
  for (const { relative, entry } of walk(
    root,
    (name) => isUnstored(name) || pathProblem(name) !== undefined,
  )) {
    if (!entry.isDirectory() && !entry.isFile()) continue;
    files.delete(`${path.posix.dirname(relative)}/`);
    if (entry.isDirectory()) {
      files.set(`${relative}/`, Buffer.alloc(0));
    } else if (wanted?.(relative) ?? true) {
      const content = readFileSync(path.join(root, relative));
      const old = previous?.get(relative);
      files.set(relative, old && sameContent(old, content) ? old : content);
    }
  }
  return files;
}

export function writeFiles(root: string, files: Files): void {
  // A workspace that was made on Linux may have two files of which one would overwrite the other here.
  if (process.platform !== 'linux') checkNames(files.keys());
  for (const folder of new Set([
    '',
    ...[...files.keys()].map((name) => checkWorkspacePath(name).replace(/[^/]*$/, '')),
  ])) {
    mkdirSync(path.join(root, folder), { recursive: true });
  }
  for (const [relative, content] of files) {
    if (relative.endsWith('/')) continue;
    // Modes are not stored, and a script is no use to local-exec unless it can be run.
    const mode = content.toString('latin1', 0, 2) === '#!' ? 0o755 : 0o644;
    writeFileSync(path.join(root, relative), content, { mode });
  }
}
