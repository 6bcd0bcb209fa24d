import type { Landmark } from './landmarks';

// Terraform 0.11 prints a sign and an address, then one flat line for each value.

const HEADER = /^\s*(-\/\+|[-+~!]|<=) +([\w-]+\.[\w.[\]-]+)((?: \([a-z #\d]+\))*)$/;
const VALUE =
  /^\s+([\w.-]+): +("(?:[^"\\]|\\.)*") => ("(?:[^"\\]|\\.)*"|<computed>)( \(forces new resource\))?$/;

export function oldHeader(line: string): Landmark['parts'] | undefined {
  const [, sign, address, remarks = ''] = HEADER.exec(line) ?? [];
  if (!sign) return undefined;
  const phrase = remarks.includes('tainted') && sign === '-/+' ? 'is tainted' : '';
  return { sign, address, phrase, deposed: remarks.includes('deposed') ? 'unnamed' : undefined };
}

/** The same change as later versions print it. */
export function modernValue(line: string): string | undefined {
  const [, name, before, after, forces] = VALUE.exec(line) ?? [];
  if (!name || before === after) return undefined;
  // The id is marked in every replacement, and is never its cause.
  const mark = forces && name !== 'id' ? ' # forces replacement' : '';
  return `~ ${name} = ${before} -> ${after === '<computed>' ? '(known after apply)' : after}${mark}`;
}
