import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { cacheFolder, installAtomically, newestMeeting } from '../../toolchain';
import { fetchPackage } from './fetch-package';
import { readModuleSource, type RemoteSource } from './module-source';
import { locateInRegistry } from './registry';

export interface CachedPackage {
  /** Only a registry gives one. */
  version?: string;
  folder: string;
}

const unversioned = 'latest';
const allowedMark = '.allowed';
const fetchSeconds = 180;

function shelfOf({ address }: RemoteSource): string {
  // The last words are for someone who looks through the cache. An address may start with a password.
  const words = address
    .replace(/\?.*/, '')
    .split(/[/@]/)
    .slice(-2)
    .join('-')
    .replace(/[^\w.-]/g, '')
    .slice(-40);
  return path.join(
    cacheFolder(),
    'modules',
    `${words}-${createHash('sha256').update(address).digest('hex').slice(0, 16)}`,
  );
}

function cached(source: RemoteSource, version: string | undefined): CachedPackage {
  return { version, folder: path.join(shelfOf(source), version ?? unversioned, 'package') };
}

export function findCached(
  source: RemoteSource,
  constraints: string | undefined,
  allowedOnly: boolean,
): CachedPackage | undefined {
  const shelf = shelfOf(source);
  const names = existsSync(shelf) ? readdirSync(shelf) : [];
  const usable = names.filter(
    (name) => !name.endsWith(allowedMark) && (!allowedOnly || names.includes(name + allowedMark)),
  );
  if (source.kind !== 'registry') return usable.includes(unversioned) ? cached(source, undefined) : undefined;
  const version = newestMeeting(usable, constraints);
  return version === undefined ? undefined : cached(source, version);
}

function answeredMark(source: RemoteSource, constraints = ''): string {
  return path.join(
    shelfOf(source),
    `.answered-${createHash('sha256').update(constraints).digest('hex').slice(0, 16)}`,
  );
}

/** Until its registry has been asked about these constraints, a cached version may not be the newest that meets them. */
export function isWorthAsking(source: RemoteSource, constraints: string | undefined): boolean {
  return source.kind === 'registry' && !existsSync(answeredMark(source, constraints));
}

/** Lets the learners of every workshop on this machine use a package. */
export function allowInWorkshops({ folder }: CachedPackage): Promise<void> {
  return writeFile(path.dirname(folder) + allowedMark, '');
}

export async function fetchIntoCache(
  source: RemoteSource,
  constraints: string | undefined,
  stop?: AbortSignal,
): Promise<CachedPackage> {
  const signal = AbortSignal.any([AbortSignal.timeout(fetchSeconds * 1000), ...(stop ? [stop] : [])]);
  const located =
    source.kind === 'registry' ? await locateInRegistry(source, constraints, signal) : undefined;
  const entry = cached(source, located?.version);
  // A published version does not change, but a branch does.
  if (!located || !existsSync(entry.folder)) await store(entry, source, located?.location, signal);
  if (located) await writeFile(answeredMark(source, constraints), '');
  return entry;
}

/** `located` is where a registry said that the package is. */
async function store(
  entry: CachedPackage,
  source: RemoteSource,
  located: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const from = located ? readModuleSource(located, '') : source;
  if (from.kind !== 'git' && from.kind !== 'archive')
    throw new Error('its registry keeps it neither in git nor in a zip or tar file');
  if (located && from.url.startsWith('file:'))
    throw new Error('its registry points to a folder on this machine');
  const target = path.dirname(entry.folder);
  await installAtomically(target, async (folder, scratch) => {
    const whole = path.join(scratch, 'whole');
    await fetchPackage(from, whole, signal);
    // A registry may name a folder in the package, or `*` for the only one.
    const inner = located ? from.subfolder.replace(/^\*/, readdirSync(whole)[0] ?? '') : '';
    await rename(path.join(whole, inner), path.join(folder, 'package'));
    if (!located) await rm(target, { recursive: true, force: true });
  });
}
