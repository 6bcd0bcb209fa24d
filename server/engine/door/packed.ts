import { z } from 'zod';
import { cloudSchema } from '../../contract';
import { type Files, recordSchema, type Snapshot } from '../snapshot';

// A snapshot as plain data. Files are pairs, since a file may be called __proto__.

/** Each file's path, and its content in base64. */
export const packedFilesSchema = z.array(z.tuple([z.string(), z.string()]));
export type PackedFiles = z.infer<typeof packedFilesSchema>;

export const packedSnapshotSchema = z.object({
  files: packedFilesSchema,
  cloud: cloudSchema,
  record: recordSchema,
});
export type PackedSnapshot = z.infer<typeof packedSnapshotSchema>;

/** The snapshot after a run. A file that is as it was in the request has null for its content. */
export const nextSnapshotSchema = packedSnapshotSchema.extend({
  files: z.array(z.tuple([z.string(), z.string().nullable()])),
});
export type NextSnapshot = z.infer<typeof nextSnapshotSchema>;

export function packFiles(files: Files): PackedFiles {
  return [...files].map(([name, content]) => [name, content.toString('base64')]);
}

export function unpackFiles(files: PackedFiles): Files {
  return new Map(files.map(([name, content]) => [name, Buffer.from(content, 'base64')]));
}

export function packSnapshot({ files, cloud, record }: Snapshot): PackedSnapshot {
  return { files: packFiles(files), cloud, record };
}

export function unpackSnapshot({ files, cloud, record }: PackedSnapshot): Snapshot {
  return { files: unpackFiles(files), cloud, record };
}

export function packNext(before: Snapshot, { files, cloud, record }: Snapshot): NextSnapshot {
  const contentOf = (name: string, content: Buffer): string | null =>
    content === before.files.get(name) ? null : content.toString('base64');
  return { files: [...files].map(([name, content]) => [name, contentOf(name, content)]), cloud, record };
}

/** Unchanged files keep their buffers, which saves the store from hashing them again. */
export function unpackNext(before: Snapshot, { files, cloud, record }: NextSnapshot): Snapshot {
  const unpacked: Files = new Map();
  for (const [name, packed] of files) {
    const content = packed === null ? before.files.get(name) : Buffer.from(packed, 'base64');
    if (!content) throw new Error(`The run kept ${name}, which it was never given.`);
    unpacked.set(name, content);
  }
  return { files: unpacked, cloud, record };
}
