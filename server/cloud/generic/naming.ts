import type { Json, JsonObject } from '../../contract';
import type { Dice } from '../dice';
import type { Block } from '../schema';
import { text } from '../values';

/**
 * Patterns for a type's computed values, by dotted key. In braces stands one of the object's attributes, one
 * of its provider's `terms`, `uuid`, or `#8` for that many hexadecimal digits.
 */
export type Forms = Record<string, string>;

/** An object whose computed values are being made up. */
export interface Subject {
  type: string;
  block: Block;
  /** What is known of it. */
  values: JsonObject;
  /** Its own name, or one made up for it. */
  name: string;
  context: { dice: Dice; now: string; scope: string | undefined; settings: JsonObject };
}

export interface Field extends Subject {
  /** The dotted key, made singular for an element of a list. */
  key: string;
  /** The last part of the key. */
  word: string;
  /** The place of the element in its list. */
  index: number;
  siblings: JsonObject;
  /** Of this field alone. */
  dice: Dice;
}

/** How to make up the text of the fields whose keys match. Undefined passes the field on to the next. */
export type Shape = [keys: RegExp, make: (field: Field) => string | undefined];

/** How a provider's ids and other computed values look. These are conventions, and none is measured. */
export interface Naming {
  id(subject: Subject): string;
  terms?(subject: Subject): Record<string, string>;
  forms?: Record<string, Forms>;
  shapes?: Shape[];
}

/** Matches a key whose last words are one of these alternatives. */
export function ending(alternatives: string): RegExp {
  return new RegExp(`(^|[._])(${alternatives})$`);
}

/** A type without its provider's prefix, then without each next word: `lb_target_group`, `target_group`, `group`. */
export function endingsOf(type: string): string[] {
  const words = type.split('_');
  return words.slice(1).map((_, index) => words.slice(index + 1).join('_'));
}

export function singular(word: string): string {
  return word.replace(/ies$/, 'y').replace(/(?<=ss|x|sh|ch|lias)es$|(?<![su]|lia|dn)s$/, '');
}

/** `forwarding_rule` is `forwardingRules`, as a part of a path. */
export function collectionOf(words: string): string {
  const camel = words.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return /(s|x|sh|ch)$/.test(camel) ? `${camel}es` : `${camel.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

/** The argument that names an object of a type, if it has one. */
export function nameKeyOf(type: string, { attributes }: Block): string | undefined {
  const own = ['name', 'identifier', 'id'].flatMap((word) =>
    endingsOf(type).map((noun) => `${noun}_${word}`),
  );
  return ['name', ...own, 'identifier', 'bucket', 'domain_name', 'display_name'].find((key) => {
    const attribute = attributes[key];
    return attribute?.type === 'string' && (attribute.required || attribute.optional);
  });
}

/** The short texts that an object must be given and cannot change, which is what most ids are made of. */
export function fixedKeys({ attributes }: Block): string[] {
  const required = Object.entries(attributes).filter(
    ([, attribute]) => attribute.required && attribute.type === 'string' && !attribute.sensitive,
  );
  const fixed = required.filter(([, { replaces }]) => replaces);
  return (fixed.length > 0 ? fixed : required).map(([key]) => key);
}

export function isOneWord(value: Json | undefined): boolean {
  return /^[^\s{]{1,400}$/.test(text(value));
}

/** What sets one object apart from the others of its type, where it has no name. */
export function fixedValues({ block, values }: Subject): string[] {
  const chosen = Object.entries(block.attributes)
    .filter(
      ([, { optional, computed, replaces, sensitive }]) => optional && replaces && !computed && !sensitive,
    )
    .map(([key]) => key);
  return [...fixedKeys(block), ...chosen].map((key) => text(values[key])).filter(isOneWord);
}

/** For a provider whose conventions are not known. */
export const plainNaming: Naming = { id: ({ context }) => context.dice.uuid('id') };
