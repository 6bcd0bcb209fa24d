// Providers store some values in another form than the code writes, and count the two as equal.
import { createHash } from 'node:crypto';
import { type Block, equivalent, isBlank, listOf, mapOf, type ValueType } from '../cloud';
import { isJsonObject, type Json } from '../contract';
import { parseJson } from '../engine';

type Maybe = Json | undefined;

export function isDigestOf(content: string | Uint8Array, digest: string): boolean {
  if (!/^[\w+/=]{24,128}$/.test(digest)) return false;
  return ['md5', 'sha1', 'sha256', 'sha512'].some((algorithm) => {
    const bytes = createHash(algorithm).update(content).digest();
    return digest === bytes.toString('hex') || digest === bytes.toString('base64');
  });
}

function pairsOff(ours: Json[], real: Json[], agrees: (a: Json, b: Json) => boolean): boolean {
  return (
    ours.length === real.length &&
    ours.every((one) => real.some((other) => agrees(one, other))) &&
    real.every((other) => ours.some((one) => agrees(one, other)))
  );
}

/** A cloud reorders a document, unwraps lists of one, and fills in its own defaults. */
function isSameDocument(ours: Maybe, real: Maybe): boolean {
  if (isBlank(ours) && isBlank(real)) return true;
  if (Array.isArray(ours) || Array.isArray(real))
    return pairsOff([ours ?? []].flat(), [real ?? []].flat(), isSameDocument);
  if (!isJsonObject(ours) || !isJsonObject(real))
    return JSON.stringify(ours)?.replaceAll('"', '') === JSON.stringify(real)?.replaceAll('"', '');
  return Object.entries(ours).every(([key, value]) => isSameDocument(value, real[key]));
}

function isSameText(ours: string, real: string): boolean {
  const [a = '', b = ''] = [ours, real].map((text) =>
    text.toLowerCase().replace(/\s/g, '').replace(/[./]$/, ''),
  );
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const document = /^\s*[{[]/.test(ours) ? (parseJson(ours) as Maybe) : undefined;
  return (
    a === b ||
    // A name for its ARN or link, and a version for its newest patch.
    (short !== '' &&
      (long.endsWith(`/${short.replace(/^\//, '')}`) ||
        (long.startsWith('arn:') && long.endsWith(`:${short}`)))) ||
    (/^\d[\d.]*$/.test(short) && long.startsWith(`${short}.`)) ||
    isDigestOf(ours, real) ||
    isDigestOf(Buffer.from(ours, 'base64'), real) ||
    Buffer.from(ours).toString('base64') === real ||
    (document !== undefined && isSameDocument(document, parseJson(real) as Maybe))
  );
}

/** Whether the real provider's value can be its own form of the one that the sandbox plans. */
export function isSpellingOf(type: ValueType, ours: Maybe, real: Maybe): boolean {
  if (equivalent(type, ours, real)) return true;
  if (typeof ours === 'string' && typeof real === 'string') return isSameText(ours, real);
  if (typeof type === 'string') return false;
  if (type[0] === 'object') {
    return Object.entries(type[1]).every(
      ([name, field]) =>
        (mapOf(ours)[name] ?? null) === null || isSpellingOf(field, mapOf(ours)[name], mapOf(real)[name]),
    );
  }
  const element = type[1];
  if (type[0] !== 'map') return pairsOff(listOf(ours), listOf(real), (a, b) => isSpellingOf(element, a, b));
  const keys = Object.keys({ ...mapOf(ours), ...mapOf(real) });
  return keys.every((key) => isSpellingOf(element, mapOf(ours)[key], mapOf(real)[key]));
}

/** The same for a block, in which the real provider may also have filled in what the code leaves out. */
export function isBlockSpellingOf(block: Block, ours: Maybe, real: Maybe): boolean {
  const [a, b] = [mapOf(ours), mapOf(real)];
  return (
    Object.entries(block.attributes).every(
      ([name, { type, default: fallback = null }]) =>
        (a[name] ?? null) === null || a[name] === fallback || isSpellingOf(type, a[name], b[name]),
    ) &&
    Object.entries(block.blocks).every(([name, nested]) =>
      areBlocksSpellingOf(nested.block, a[name], b[name]),
    )
  );
}

export function areBlocksSpellingOf(block: Block, ours: Maybe, real: Maybe): boolean {
  const [a, b] = [[ours ?? []].flat(), [real ?? []].flat()];
  return (
    (a.length === 0 && b.length <= 1) || pairsOff(a, b, (one, other) => isBlockSpellingOf(block, one, other))
  );
}
