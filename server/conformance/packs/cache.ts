import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Facts } from '../../cloud';
import { cacheFolder } from '../../toolchain';

import type { Release } from './releases';

function cacheFile({ provider, version }: Pick<Facts, 'provider' | 'version'>): string {
  return path.join(cacheFolder(), 'answers', `${provider}-${version}.jsonl`);
}

export function nameOf({ kind, type }: Pick<Facts, 'kind' | 'type'>): string {
  return kind === 'resource' ? type : `${kind}.${type}`;
}

/** What a release has been asked so far, by name. Of two answers, the one that leaves less open is kept. */
export function cachedFacts(release: Release): Map<string, Facts> {
  const file = cacheFile(release);
  // What follows the last newline was cut short by an interruption.
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  const leastOpenLast = lines
    .map((line) => ({ line, open: line.split('"unconfirmed"').length }))
    .sort((a, b) => b.open - a.open);
  return new Map(
    leastOpenLast.map(({ line }) => JSON.parse(line) as Facts).map((facts) => [nameOf(facts), facts]),
  );
}

export function remember(facts: Facts): void {
  mkdirSync(path.dirname(cacheFile(facts)), { recursive: true });
  appendFileSync(cacheFile(facts), `${JSON.stringify(facts)}\n`);
}

export function forget(release: Release): void {
  rmSync(cacheFile(release), { force: true });
}
