import { UserError } from '../contract';
import { type Files, parentsOf } from './snapshot';

/** Every file and folder, parents first. */
function namesIn(paths: Iterable<string>): Set<string> {
  return new Set([...paths].flatMap((path) => [...parentsOf(path), ...(path.endsWith('/') ? [] : [path])]));
}

/** macOS and Windows ignore case, and macOS also ignores how an accented letter is encoded. */
function folded(name: string): string {
  return name.normalize('NFD').toUpperCase().toLowerCase();
}

/**
 * Why some system could not hold all these paths, if one could not. A clash among the files that were there
 * `before` is let be, since a stored workspace may have one and must stay editable.
 */
export function nameClash(paths: Iterable<string>, before: Files = new Map()): string | undefined {
  const old = namesIn(before.keys());
  const spellings = new Map<string, string>();
  for (const name of namesIn(paths)) {
    const other = spellings.get(folded(name));
    if (other === undefined) {
      spellings.set(folded(name), name);
    } else if (!old.has(name) || !old.has(other)) {
      const how =
        name.normalize() === other.normalize()
          ? 'in how an accent is encoded, so macOS takes'
          : 'in upper and lower case, so macOS and Windows take';
      return `${other} and ${name} differ only ${how} them for one name. Give one of them another name.`;
    }
  }
  return undefined;
}

/** Throws a UserError if the paths have a `nameClash`. */
export function checkNames(paths: Iterable<string>, before?: Files): void {
  const clash = nameClash(paths, before);
  if (clash) throw new UserError(clash, 'conflict');
}
