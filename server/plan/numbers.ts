import type { Json } from '../contract';

// Terraform's numbers have any length, and JavaScript's do not. A long one travels as its digits, in a
// string that starts with a noncharacter, which Unicode keeps out of real text.
const MARK = '\uFDD0';
const MARKED = /"\uFDD0([\d.eE+-]+)"/g;
const LONGEST_SAFE = 15;

/** The number that the digits spell, with none of them lost. */
export function exactNumber(digits: string): number | string {
  const number = Number(digits);
  const isSafe = digits.length <= LONGEST_SAFE || String(number) === digits;
  return isSafe ? number : MARK + digits;
}

export function parseExactJson(text: string): unknown {
  if (!/[\s:,[]-?[\d.]{16}/.test(text)) return JSON.parse(text);
  return JSON.parse(
    text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|(-?\d[\d.eE+-]*)/g, (token, digits?: string) =>
      digits === undefined || digits.length <= LONGEST_SAFE ? token : JSON.stringify(exactNumber(digits)),
    ),
  );
}

export function toExactJson(value: Json, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(MARKED, '$1');
}

export function scalarText(value: string | number | boolean): string {
  const text = String(value);
  return text.startsWith(MARK) ? text.slice(1) : text;
}
