import { isUtf8 } from 'node:buffer';
import { type FileEntry, maxFileBytes } from '../contract';
import { parentsOf } from '../engine';
import type { Manifest } from '../store';

/** Terraform's working folder, which nobody edits. */
export function isHidden(path: string): boolean {
  return /(^|\/)\.terraform(\/|$)/.test(path);
}

export function listFiles({ files }: Manifest): FileEntry[] {
  const entries = new Map<string, FileEntry>();
  for (const [path, version, size] of files.filter(([path]) => !isHidden(path))) {
    for (const folder of parentsOf(path)) entries.set(folder, { kind: 'folder', path: folder });
    if (!path.endsWith('/')) entries.set(path, { kind: 'file', path, version, size });
  }
  return [...entries.values()];
}

/** Null for what the editor cannot show, or could not save again without damage. */
export function textOf(bytes: Buffer): string | null {
  return bytes.length <= maxFileBytes && !bytes.includes(0) && isUtf8(bytes) ? bytes.toString() : null;
}
