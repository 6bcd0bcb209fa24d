import { posix } from 'node:path';
import { isLitter, UserError } from '../contract';
import { metadataFolder, parentsOf } from '../engine';
import { entriesUnder, sandboxFile } from './layout';
import { listZip, type ZipEntry } from './unzip';

export interface Upload {
  path: string;
  bytes: Buffer;
}

const longestLink = 4096;

export function isConfiguration({ path }: { path: string }): boolean {
  return /\.(tf|tofu)(\.json)?$/.test(path);
}

/**
 * The files that an upload stands for, and the name of what was chosen. A zip of configuration is unpacked.
 * Any other zip, such as a function's code, is a file like the rest.
 */
export async function gather(uploads: Upload[]): Promise<{ name: string | undefined; entries: ZipEntry[] }> {
  const chosen = wanted(uploads.map(({ path, bytes }) => ({ path, size: bytes.length, read: () => bytes })));
  const configuration = chosen.filter(isConfiguration);
  const gathered: ZipEntry[][] = [];
  let name: string | undefined;
  for (const file of chosen) {
    const inside = await configurationIn(file, configuration);
    if (inside) name ??= file.path.replace(/\.zip$/i, '');
    gathered.push(inside ?? [file]);
  }
  const first = configuration.find(({ path }) => !path.includes('/')) ?? configuration[0];
  return { name: name ?? first?.path.split('/')[0], entries: withoutTopFolders(gathered.flat()) };
}

async function configurationIn(file: ZipEntry, beside: ZipEntry[]): Promise<ZipEntry[] | undefined> {
  if (!/^[^/]+\.zip$/i.test(file.path)) return undefined;
  if (beside.some(({ read }) => read().includes(file.path))) return undefined;
  const listed = await listZip(file.path, file.read()).catch((error: unknown) => {
    // Beside configuration it may be a stand-in that nothing ever opens.
    if (beside.length === 0) throw error;
    return [];
  });
  if (!listed.some((entry) => isConfiguration(entry) || entry.path === sandboxFile)) return undefined;
  return withoutTopFolders(followLinks(wanted(listed)));
}

/** An escaping path refuses the whole upload, even one that would have been skipped. */
function wanted(entries: ZipEntry[]): ZipEntry[] {
  return entries.flatMap((entry) => {
    // Windows writes backslashes. macOS writes an accent apart from its letter, where Terraform joins them.
    const path = entry.path
      .replaceAll('\\', '/')
      .replace(/^(\.\/)+/, '')
      .normalize('NFC');
    if (/^(\/|[a-z]:)/i.test(path) || path.split('/').includes('..')) {
      throw new UserError(
        `${JSON.stringify(entry.path)} leads out of the workspace, so nothing was uploaded.`,
      );
    }
    return path === '' || isLitter(path) ? [] : { ...entry, path };
  });
}

/** A workspace holds no links, so a link to a file in the zip becomes a copy of it. */
function followLinks(entries: ZipEntry[]): ZipEntry[] {
  const files = new Map(entries.filter(({ isLink }) => !isLink).map((entry) => [entry.path, entry]));
  return entries.map((entry) => {
    if (!entry.isLink || entry.size > longestLink) return entry;
    const written = entry.read().toString().normalize('NFC');
    const target = posix.isAbsolute(written) ? undefined : files.get(posix.join(entry.path, '..', written));
    return target ? { ...target, path: entry.path } : entry;
  });
}

function withoutTopFolders(entries: ZipEntry[]): ZipEntry[] {
  const files = entries.filter(({ path }) => !path.endsWith('/'));
  const shared = parentsOf(files[0]?.path ?? '').findLast(
    (folder) => folder !== metadataFolder && files.every(({ path }) => path.startsWith(`${folder}/`)),
  );
  return entriesUnder(entries, shared === undefined ? '' : `${shared}/`);
}
