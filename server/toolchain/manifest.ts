import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';

const manifestName = 'manifest.json';
const entrySchema = z.object({
  file: z.string(),
  size: z.number(),
  modified: z.number(),
  executable: z.boolean(),
  sha256: z.string(),
});
type Entry = z.infer<typeof entrySchema>;

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  return hash.digest('hex');
}

function isExecutableMode(mode: number): boolean {
  return (mode & 0o100) !== 0;
}

export async function writeManifest(folder: string): Promise<void> {
  const entries: Entry[] = [];
  for (const file of await readdir(folder, { recursive: true })) {
    const stats = await stat(path.join(folder, file));
    if (!stats.isFile()) continue;
    const sha256 = await sha256Of(path.join(folder, file));
    entries.push({
      file,
      size: stats.size,
      modified: stats.mtimeMs,
      executable: isExecutableMode(stats.mode),
      sha256,
    });
  }
  await writeFile(path.join(folder, manifestName), JSON.stringify(entries, null, 2));
}

async function damageTo(folder: string, entry: Entry, thorough: boolean): Promise<string | undefined> {
  const file = path.join(folder, entry.file);
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) return `${entry.file} is missing`;
  if (stats.size !== entry.size) return `${entry.file} has the wrong size`;
  if (entry.executable && !isExecutableMode(stats.mode)) return `${entry.file} is not executable`;
  const suspect = thorough || stats.mtimeMs !== entry.modified;
  return suspect && (await sha256Of(file)) !== entry.sha256 ? `${entry.file} has changed` : undefined;
}

/** Says what is wrong with an installed folder. Unless thorough, only files with a new date are read. */
export async function findDamage(folder: string, thorough: boolean): Promise<string | undefined> {
  let entries: Entry[];
  try {
    entries = z
      .array(entrySchema)
      .min(1)
      .parse(JSON.parse(await readFile(path.join(folder, manifestName), 'utf8')));
  } catch {
    return `${manifestName} cannot be read`;
  }
  const findings = await Promise.all(entries.map((entry) => damageTo(folder, entry, thorough)));
  return findings.find((finding) => finding !== undefined);
}
