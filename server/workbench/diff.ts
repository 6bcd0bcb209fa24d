import { isDeepStrictEqual } from 'node:util';
import type { CloudDiff, FileDiff } from '../contract';
import { type Files, inventory, type InventoryObject, sameContent, type Snapshot } from '../engine';
import { isHidden, textOf } from './file-listing';

export function diffFiles(before: Files, after: Files): FileDiff[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter(
      (path) => !isHidden(path) && !path.endsWith('/') && !sameContent(before.get(path), after.get(path)),
    )
    .sort()
    .map((path) => {
      const sides = [before.get(path), after.get(path)];
      const opaque = sides.some((bytes) => bytes && textOf(bytes) === null);
      const [old, now] = sides.map((bytes) => bytes && (opaque ? '' : bytes.toString()));
      return { path, before: old ?? null, after: now ?? null, opaque };
    });
}

function living(snapshot: Snapshot): Map<string, InventoryObject> {
  const objects = inventory(snapshot).filter(({ status }) => status === 'alive');
  return new Map(objects.map((object) => [object.uid, object]));
}

export function diffObjects(before: Snapshot, after: Snapshot): CloudDiff[] {
  const old = living(before);
  const now = living(after);
  const diffs: CloudDiff[] = [];
  for (const { uid, type, name, id } of old.values()) {
    if (!now.has(uid)) diffs.push({ change: 'destroyed', type, name, id, attributes: [] });
  }
  for (const { uid, type, name, id, attributes: values } of now.values()) {
    const earlier = old.get(uid)?.attributes;
    const attributes = Object.keys({ ...earlier, ...values }).filter(
      (key) => earlier && !isDeepStrictEqual(earlier[key] ?? null, values[key] ?? null),
    );
    if (!earlier || attributes.length > 0) {
      diffs.push({ change: earlier ? 'updated' : 'created', type, name, id, attributes });
    }
  }
  return diffs;
}
