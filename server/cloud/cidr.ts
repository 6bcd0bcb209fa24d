import type { CloudObject, Json } from '../contract';
import { text } from './values';

/** An IPv4 range, with its addresses as numbers. */
export interface Range {
  first: number;
  last: number;
  prefix: number;
  /** Whether it was written with its first address, as 10.0.1.0/24 is and 10.0.1.5/24 is not. */
  aligned: boolean;
}

export function parseCidr(cidr: Json | undefined): Range | undefined {
  const match = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})\/(\d{1,2})$/.exec(text(cidr));
  const [octets, prefix] = [match?.slice(1, 5).map(Number), Number(match?.[5])];
  if (!octets || prefix > 32 || octets.some((octet) => octet > 255)) return undefined;
  const address = octets.reduce((sum, octet) => sum * 256 + octet);
  const size = 2 ** (32 - prefix);
  const first = address - (address % size);
  return { first, last: first + size - 1, prefix, aligned: first === address };
}

export function formatAddress(address: number): string {
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join('.');
}

export function contains(outer: Json | undefined, inner: Json | undefined): boolean {
  const [a, b] = [parseCidr(outer), parseCidr(inner)];
  return a !== undefined && b !== undefined && a.first <= b.first && b.last <= a.last;
}

/** The first of `objects` whose range or ranges, under `key`, overlap `cidr`. */
export function findOverlap(
  objects: CloudObject[],
  key: string,
  cidr: Json | undefined,
): CloudObject | undefined {
  return objects.find(({ attributes }) =>
    [attributes[key]].flat().some((other) => contains(other, cidr) || contains(cidr, other)),
  );
}

export function validCidr(cidr: Json): string | undefined {
  const range = parseCidr(cidr);
  if (!range) return `"${text(cidr)}" is not an IPv4 CIDR block, such as 10.0.1.0/24.`;
  if (range.aligned) return undefined;
  return `"${text(cidr)}" does not start its range. Did you mean ${formatAddress(range.first)}/${range.prefix}?`;
}
