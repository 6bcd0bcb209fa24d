import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Facts } from '../schema';
import { blockReader, partsFile, type IndexLine } from './format';
import { lineStartingWith } from './sorted-lines';

/** Every type of one version of one provider. Facts are read when first asked for, and must not be changed. */
export interface Pack {
  provider: string;
  version: string;
  names(kind: Facts['kind']): readonly string[];
  has(kind: Facts['kind'], type: string): boolean;
  facts(kind: Facts['kind'], type: string): Facts | undefined;
}

/** The packs in one provider's folder, newest first. */
export function readPacks(folder: string, provider: string): Pack[] {
  const blockAt = blockReader((key) => {
    const line = lineStartingWith(path.join(folder, partsFile), `["${key}",`);
    if (line === undefined) throw new Error(`The pack in ${folder} is damaged: it lacks ${key}.`);
    return line;
  });

  function open(version: string): Pack {
    const known = new Map<string, Facts>();
    const namesByKind: Partial<Record<Facts['kind'], string[]>> = {};
    let index: Map<string, IndexLine> | undefined;
    function lines(): Map<string, IndexLine> {
      index ??= new Map(
        readFileSync(path.join(folder, `${version}.jsonl`), 'utf8')
          .trimEnd()
          .split('\n')
          .map((text) => JSON.parse(text) as IndexLine)
          .map((line) => [`${line[0]}.${line[1]}`, line]),
      );
      return index;
    }
    return {
      provider,
      version,
      names: (kind) =>
        (namesByKind[kind] ??= [...lines().values()]
          .filter((line) => line[0] === kind)
          .map(([, type]) => type)),
      has: (kind, type) => lines().has(`${kind}.${type}`),
      facts(kind, type) {
        const name = `${kind}.${type}`;
        const line = lines().get(name);
        if (line && !known.has(name)) {
          const [, , key, schemaVersion, standing] = line;
          const confirmed = standing === 'confirmed';
          known.set(name, { provider, version, type, kind, schemaVersion, confirmed, block: blockAt(key) });
        }
        return known.get(name);
      },
    };
  }

  return readdirSync(folder)
    .filter((file) => file !== partsFile && file.endsWith('.jsonl'))
    .map((file) => path.basename(file, '.jsonl'))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map(open);
}
