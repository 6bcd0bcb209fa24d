import type { FileEntry } from '../../../server/contract';

/** With its closing slash, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** Files that Terraform writes, and people seldom open. */
export function isGenerated(path: string): boolean {
  return /\.tfstate(\.|$)|(^|\/)\.terraform/.test(path);
}

function rank(entry: FileEntry): number {
  if (isGenerated(entry.path)) return 3;
  return entry.kind === 'folder' ? 1 : entry.path.endsWith('.tf') ? 0 : 2;
}

/** The entries in view, in order: in each folder the configuration, then folders, then the rest. */
export function treeRows(entries: FileEntry[], closed: ReadonlySet<string>, folder = ''): FileEntry[] {
  return entries
    .filter(({ path }) => folderOf(path) === folder)
    .sort((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path))
    .flatMap((entry) =>
      entry.kind === 'folder' && !closed.has(entry.path)
        ? [entry, ...treeRows(entries, closed, `${entry.path}/`)]
        : [entry],
    );
}
