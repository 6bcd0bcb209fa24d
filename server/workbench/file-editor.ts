import { type FileView, maxFileBytes, type SavedFile, type SaveFileRequest, UserError } from '../contract';
import {
  checkNames,
  checkWorkspacePath,
  describeLimit,
  type Files,
  formatBytes,
  type Limits,
  parentsOf,
} from '../engine';
import { hashOf } from '../store';
import { isHidden, textOf } from './file-listing';
import type { Workspace } from './workspace';
import type { Workspaces } from './workspaces';

const nothing = Buffer.alloc(0);

export class FileEditor {
  constructor(
    private readonly workspaces: Workspaces,
    private readonly limits: Limits,
  ) {}

  read(id: string, path: string): FileView {
    const bytes = this.workspaces.current(id).files.get(path);
    if (!bytes) throw missing(path);
    return { path, version: hashOf(bytes), content: textOf(bytes) };
  }

  save(id: string, { path, content, baseVersion }: SaveFileRequest): SavedFile {
    const bytes = Buffer.from(content);
    if (bytes.length > maxFileBytes)
      throw new UserError(`The editor saves files of up to ${formatBytes(maxFileBytes)}.`);
    const version = hashOf(bytes);
    const { revision } = this.edit(id, `${baseVersion === null ? 'Created' : 'Edited'} ${path}`, (files) => {
      const existing = files.get(path);
      if (baseVersion === null) {
        checkVacant(files, path);
      } else if (!existing) {
        throw new UserError(`${path} was deleted or renamed since you opened it.`, 'conflict');
      } else if (![baseVersion, version].includes(hashOf(existing))) {
        // The second version is allowed for, so that a save whose answer was lost can be sent again.
        throw new UserError(
          `${path} was changed elsewhere, by another tab or a command, since you opened it.`,
          'conflict',
        );
      }
      files.set(path, bytes);
    });
    return { path, version, revision };
  }

  makeFolder(id: string, path: string): void {
    this.edit(id, `Created ${path}/`, (files) => {
      checkVacant(files, path);
      files.set(`${path}/`, nothing);
    });
  }

  rename(id: string, from: string, to: string): void {
    if (to.startsWith(`${from}/`)) throw new UserError(`${from} cannot be moved into itself.`);
    this.edit(id, `Renamed ${from} to ${to}`, (files) => {
      const taken = takeOut(files, from);
      checkVacant(files, to);
      for (const [path, bytes] of taken) files.set(checkWorkspacePath(to + path.slice(from.length)), bytes);
    });
  }

  remove(id: string, path: string): void {
    this.edit(id, `Deleted ${path}`, (files) => takeOut(files, path));
  }

  private edit(id: string, label: string, change: (files: Files) => void): Workspace {
    return this.workspaces.commit(id, { kind: 'edit', label }, (snapshot) => {
      const files = new Map(snapshot.files);
      change(files);
      checkNames(files.keys(), snapshot.files);
      // Only a folder that is empty has a key of its own.
      for (const path of [...files.keys()]) {
        for (const parent of parentsOf(path)) if (path !== `${parent}/`) files.delete(`${parent}/`);
      }
      if (files.size > snapshot.files.size || bytesIn(files) > bytesIn(snapshot.files)) {
        checkSize(files, this.limits);
      }
      return { ...snapshot, files };
    });
  }
}

function bytesIn(files: Files): number {
  return [...files.values()].reduce((total, bytes) => total + bytes.length, 0);
}

export function checkSize(files: Files, limits: Limits): void {
  if (files.size > limits.workspaceFiles || bytesIn(files) > limits.workspaceBytes) {
    throw new UserError(`That would go over ${describeLimit('workspace', limits)}.`);
  }
}

function missing(path: string): UserError {
  return new UserError(`There is no ${path} in this workspace.`, 'not-found');
}

function isAtOrBelow(key: string, path: string): boolean {
  return key === path || key.startsWith(`${path}/`);
}

/** Removes a file or a folder, and leaves the folder that held it. */
function takeOut(files: Files, path: string): [string, Buffer][] {
  const taken = [...files].filter(([key]) => isAtOrBelow(key, path));
  if (taken.length === 0) throw missing(path);
  for (const [key] of taken) files.delete(key);
  const parent = parentsOf(path).at(-1);
  if (parent !== undefined) files.set(`${parent}/`, nothing);
  return taken;
}

function checkVacant(files: Files, path: string): void {
  checkWorkspacePath(path);
  if (isHidden(path)) throw new UserError("The .terraform folder is Terraform's own. Choose another name.");
  if ([...files.keys()].some((key) => isAtOrBelow(key, path))) {
    throw new UserError(`${path} already exists.`, 'conflict');
  }
  const file = parentsOf(path).find((parent) => files.has(parent));
  if (file) throw new UserError(`${file} is a file, so it cannot hold another.`);
}
