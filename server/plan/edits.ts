import type { FileEdit } from '../contract';

/** The new text of each file that the edits touch. A file that `read` does not know is created. */
export function applyEdits(
  edits: readonly FileEdit[],
  read: (file: string) => string | undefined,
): Map<string, string> {
  const changed = new Map<string, string>();
  for (const { file, start, end, text } of edits.toSorted((a, b) => b.start - a.start)) {
    const old = changed.get(file) ?? read(file) ?? '';
    const lines = old.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
    changed.set(file, old.slice(0, start) + lines + old.slice(end));
  }
  return changed;
}
