// A snapshot's files have no times. But a program may report when its archive was built, as the common Lambda
// module's does, and would then plan to build it again for ever.
import { createHash } from 'node:crypto';
import { lstatSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { findOnPath, outputOf, programStartingTypes } from '../toolchain';
import { isSourceOrState } from './configuration';
import type { Files } from './files';
import type { Snapshot, SnapshotRecord } from './snapshot';

const mostFiles = 100;
const second = 1_000_000_000n;

const digestOf = (content: Buffer): string => createHash('sha1').update(content).digest('hex');

function timeOf(file: string): bigint | undefined {
  return lstatSync(file, { bigint: true, throwIfNoEntry: false })?.mtimeNs;
}

/** A program can give a file any time, even one before 1970. */
function storable(time = 0n): string {
  return /^\d{1,19}$/.test(String(time)) ? String(time) : '0';
}

function startsPrograms(files: Files): boolean {
  return [...files].some(
    ([name, content]) =>
      name.endsWith('.tf') && programStartingTypes.some((type) => content.includes(`"${type}"`)),
  );
}

/** The times of the files that runs have built in a playground, once this run has left `files` in `folder`. */
export function fileTimesAfter(
  folder: string,
  before: Snapshot,
  files: Files,
): Pick<SnapshotRecord, 'fileTimes'> {
  if (!before.cloud.playground || !startsPrograms(files)) return {};
  const known = new Set(before.record.fileTimes?.map(({ name }) => name));
  const built = [...files].filter(
    ([name, content]) =>
      (known.has(name) || content !== before.files.get(name)) &&
      !isSourceOrState(name.replace(/\.backup$/, '')) &&
      !/(^|\/)\.terraform\/|\/$/.test(name),
  );
  const fileTimes = built.slice(0, mostFiles).map(([name, content]) => ({
    name,
    digest: digestOf(content),
    nanoseconds: storable(timeOf(path.join(folder, name))),
  }));
  return fileTimes.length > 0 ? { fileTimes } : {};
}

/** For a folder into which the snapshot has just been unpacked. A file that was edited since is left as new. */
export async function restoreFileTimes(folder: string, { files, record }: Snapshot): Promise<void> {
  for (const { name, digest, nanoseconds } of record.fileTimes?.slice(0, mostFiles) ?? []) {
    const content = files.get(name);
    if (!content || digestOf(content) !== digest) continue;
    const [file, wanted] = [path.join(folder, name), BigInt(nanoseconds)];
    const seconds = `${wanted / second}.${String(wanted % second).padStart(9, '0')}`;
    utimesSync(file, seconds, seconds);
    // Node keeps only microseconds. GNU's touch keeps all, and any other refuses the form.
    const touch = timeOf(file) !== wanted && findOnPath('touch');
    if (touch) await outputOf(touch, ['-c', '-d', `@${seconds}`, file]).catch(() => undefined);
  }
}
