import type { Json } from '../contract';
import { toExactJson } from './numbers';

export type Key = string | number;
export type Path = readonly Key[];

/** One level of an address: `module.app["blue"]` or `aws_subnet.a[0]`. */
export interface Segment {
  name: string;
  key?: Key;
}

const STEP = /\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|([^.[\]]+)/g;
const IDENTIFIER = /^[\p{L}_][\p{L}\p{N}_-]*$/u;

/** Reads a quoted HCL string that holds no interpolation. */
export function unquote(quoted: string): string {
  const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
  return quoted
    .slice(1, -1)
    .replace(
      /\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)|([$%])\2\{/g,
      (_, escape?: string, sign?: string) => {
        if (escape === undefined) return `${sign}{`;
        return escape.length > 1
          ? String.fromCodePoint(parseInt(escape.slice(1), 16))
          : (escapes[escape] ?? escape);
      },
    );
}

/** Writes a JSON value as an HCL literal. */
export function toHcl(value: Json): string {
  return toExactJson(value).replace(/([$%])\{/g, '$1$1{');
}

function tokensOf(text: string): { value: Key; indexed: boolean }[] {
  return [...text.matchAll(STEP)].map(([, number, quoted, name]) => ({
    value: name ?? (quoted === undefined ? Number(number) : unquote(quoted)),
    indexed: name === undefined,
  }));
}

/** `a.b["c"][0]` gives `['a', 'b', 'c', 0]`. */
export function parsePath(text: string): Key[] {
  return tokensOf(text).map(({ value }) => value);
}

export function formatPath(path: Path): string {
  return path
    .map((step, i) => {
      if (typeof step === 'number' || !IDENTIFIER.test(step)) return `[${toHcl(step)}]`;
      return i === 0 ? step : `.${step}`;
    })
    .join('');
}

/** The modules from the outside in, then the resource if there is one. */
export function parseAddress(address: string): Segment[] {
  const segments: Segment[] = [];
  let words: Key[] = [];
  for (const { value, indexed } of tokensOf(address)) {
    const last = segments.at(-1);
    if (indexed) {
      if (last) last.key = value;
    } else if (words.push(value) === (words[0] === 'data' ? 3 : 2)) {
      segments.push({ name: words.join('.') });
      words = [];
    }
  }
  return segments;
}

export function formatAddress(segments: readonly Segment[]): string {
  return segments.map(({ name, key }) => (key === undefined ? name : `${name}[${toHcl(key)}]`)).join('.');
}

/** The address of the block that declares an instance: the same without keys. */
export function blockAddress(segments: readonly Segment[]): string {
  return segments.map(({ name }) => name).join('.');
}

/** Whether one path lies on or under the other. */
export function overlaps(a: Path, b: readonly (Key | null)[]): boolean {
  return a.every((step, i) => i >= b.length || b[i] === null || b[i] === step);
}
