import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Claim, ClaimMemory } from '../course';
import { codeFolder } from '../paths';
import { cacheFolder, type Toolchain } from '../toolchain';

/** Everything but the content that decides whether a claim holds: Planlab's own code, Terraform and the providers. */
function setupDigest(toolchain: Toolchain): string {
  const hash = createHash('sha256').update(JSON.stringify([toolchain, statSync(toolchain.binary).mtimeMs]));
  for (const name of readdirSync(codeFolder, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = path.join(codeFolder, name);
    if (statSync(file).isFile()) hash.update(`\0${name}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function keyOf({ subject, says, content }: Claim): string {
  const withMaps = (_key: string, value: unknown): unknown => (value instanceof Map ? [...value] : value);
  return createHash('sha256')
    .update(JSON.stringify([subject, says, content], withMaps))
    .digest('hex');
}

/** The claims that have held with this code and this toolchain. Those of any earlier set-up are dropped. */
export function provenClaims(toolchain: Toolchain, parent = path.join(cacheFolder(), 'proven')): ClaimMemory {
  const folder = path.join(parent, toolchain.engine);
  const file = path.join(folder, setupDigest(toolchain));
  if (!existsSync(file)) rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const keys = new Set(readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n'));
  return {
    has: (claim) => keys.has(keyOf(claim)),
    add(claim) {
      mkdirSync(folder, { recursive: true });
      appendFileSync(file, `${keyOf(claim)}\n`);
    },
  };
}
