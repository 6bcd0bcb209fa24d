import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { download, findOnPath, outputOf } from '../../toolchain';
import { writeFiles } from '../file-tree';
import { defaultLimits, formatBytes } from '../limits';
import { pathProblem } from '../workspace-path';
import type { RemoteSource } from './module-source';

// `terraform get` would do this too, but it also evaluates the fetched code, which must happen only in the jail.

/** Packages carry examples and pictures that are never installed, so this is more than a workspace may hold. */
const mostBytes = 4 * defaultLimits.workspaceBytes;

async function clone(
  url: string,
  ref: string | undefined,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  const git = findOnPath('git');
  if (!git) throw new Error('git is not installed');
  if (ref?.startsWith('-')) throw new Error(`${ref} is not a name that a git ref can have`);
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file' };
  const settings = ['--config', 'core.autocrlf=false', '--config', 'core.symlinks=false'];
  await outputOf(git, ['clone', '--quiet', ...settings, '--', url, folder], { env, signal });
  if (ref) await outputOf(git, ['checkout', '--quiet', ref, '--'], { cwd: folder, env, signal });
  await rm(path.join(folder, '.git'), { recursive: true, force: true });
}

async function unpack(bytes: Buffer, format: 'zip' | 'tar', folder: string): Promise<void> {
  let room = mostBytes;
  const fits = (size: number): boolean => (room -= size) >= 0;
  if (format === 'zip') {
    const { unzipSync } = await import('fflate');
    const tidy = (name: string): string => name.replace(/^\.\//, '');
    const entries = unzipSync(bytes, {
      filter: ({ name, originalSize }) => !pathProblem(tidy(name)) && fits(originalSize),
    });
    writeFiles(
      folder,
      new Map(Object.entries(entries).map(([name, content]) => [tidy(name), Buffer.from(content)])),
    );
  } else {
    const { extract } = await import('tar');
    await mkdir(folder, { recursive: true });
    const unpacker = extract({
      cwd: folder,
      strict: true,
      preserveOwner: false,
      filter: (_name, entry) => 'type' in entry && entry.type === 'File' && fits(entry.size),
    });
    await new Promise((resolve, reject) =>
      unpacker
        .on('close', () => resolve(undefined))
        .on('error', reject)
        .end(bytes),
    );
  }
  if (room < 0) throw new Error(`it unpacks to more than ${formatBytes(mostBytes)}`);
}

/** Puts the regular files of a git repository or an archive into a new folder. */
export async function fetchPackage(
  source: Exclude<RemoteSource, { kind: 'registry' }>,
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  if (source.kind === 'git') return clone(source.url, source.ref, folder, signal);
  await unpack((await download(source.url, { signal, mostBytes })).bytes, source.format, folder);
}
