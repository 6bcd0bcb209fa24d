import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Facts } from '../schema';
import { partsFile, storeBlock, type IndexLine } from './format';

/** Replaces a provider's folder with the packs of these facts, which may be of several versions. */
export function writePacks(folder: string, facts: Iterable<Facts>): void {
  const parts = new Map<string, string>();
  const files = new Map<string, string[]>();
  for (const { version, kind, type, block, schemaVersion, confirmed } of facts) {
    const key = storeBlock(type, block, parts);
    const line: IndexLine = [kind, type, key, schemaVersion, confirmed ? 'confirmed' : 'unconfirmed'];
    const lines = files.get(`${version}.jsonl`) ?? [];
    lines.push(JSON.stringify(line));
    files.set(`${version}.jsonl`, lines);
  }
  files.set(partsFile, [...parts.values()]);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [file, lines] of files) writeFileSync(path.join(folder, file), `${lines.sort().join('\n')}\n`);
}
