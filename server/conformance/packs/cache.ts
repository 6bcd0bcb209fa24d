import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Facts, ProviderName } from '../../cloud';
import { cacheFolder } from '../../toolchain';

export interface Release {
  provider: ProviderName;
  version: string;
}

function cacheFile({ provider, version }: Release): string {
  return path.join(cacheFolder(), 'answers', `${provider}-${version}.jsonl`);
}

export function nameOf({ kind, type }: Pick<Facts, 'kind' | 'type'>): string {
  return kind === 'resource' ? type : `${kind}.${type}`;
}

/** What a release has been asked so far, by name. A later answer takes the place of an earlier one. */
export function cachedFacts(release: Release): Map<string, Facts> {
  const file = cacheFile(release);
  // What follows the last newline was cut short by an interruption.
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return new Map(lines.map((line) => JSON.parse(line) as Facts).map((facts) => [nameOf(facts), facts]));
}

export function remember(facts: Facts): void {
  mkdirSync(path.dirname(cacheFile(facts)), { recursive: true });
  appendFileSync(cacheFile(facts), `${JSON.stringify(facts)}\n`);
}

export function forget(release: Release): void {
  rmSync(cacheFile(release), { force: true });
}
