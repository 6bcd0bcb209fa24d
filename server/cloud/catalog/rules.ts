import { isDeepStrictEqual } from 'node:util';
import type { CloudObject, Json } from '../../contract';
import { CloudError, type Behaviour, type FieldChange } from '../definition';
import { readsAsBlank, text, unknown } from '../values';

type Validator = (value: Json) => string | undefined;
export type Condition = NonNullable<Behaviour['replacesWhen']>[string];

export function oneOf(...allowed: string[]): Validator {
  return (value) =>
    allowed.includes(text(value))
      ? undefined
      : `Expected one of ${allowed.join(', ')}, but got "${text(value)}".`;
}

export function matching(pattern: RegExp, rule: string): Validator {
  return (value) => (pattern.test(text(value)) ? undefined : `"${text(value)}" is not allowed: use ${rule}.`);
}

export function validJson(value: Json): string | undefined {
  return value === '' || parsedJson(text(value)) !== undefined ? undefined : 'This is not valid JSON.';
}

export function parsedJson(source: string): Json | undefined {
  try {
    return JSON.parse(source) as Json;
  } catch {
    return undefined;
  }
}

export function sameJson({ before, after }: FieldChange): boolean {
  const old = parsedJson(text(before));
  return old !== undefined && isDeepStrictEqual(old, parsedJson(text(after)));
}

export function sameIgnoringCase({ before, after }: FieldChange): boolean {
  return after !== unknown && text(before).toLowerCase() === text(after).toLowerCase();
}

export const whenSwitchedOff: Condition = {
  when: 'it is switched off',
  test: ({ before, after }) => before === true && readsAsBlank(after),
};

export function whenGoing(from: string, to: string): Condition {
  return {
    when: `it goes from ${from} to ${to}`,
    test: ({ before, after }) => before === from && after === to,
  };
}

export const whenDowngraded: Condition = {
  when: 'it is an older version',
  test: ({ before, after }) =>
    text(after) !== '' &&
    text(after).localeCompare(text(before).slice(0, text(after).length), 'en', { numeric: true }) < 0,
};

export function isReduced({ before, after }: FieldChange): boolean {
  return typeof before === 'number' && typeof after === 'number' && after < before;
}

/** A guard that holds until the flag has been applied as false, as real ones do. */
export function protectedBy(flag: string, code: string): NonNullable<Behaviour['protect']> {
  return (values) => {
    if (values[flag] !== true) return;
    throw new CloudError(
      code,
      `${flag} is on. Set it to false and apply that, before deleting or replacing.`,
    );
  };
}

export function emptyUnlessForced(code: string, flag = 'force_destroy'): NonNullable<Behaviour['protect']> {
  return (values, { contents }: CloudObject) => {
    const held = contents.filter(({ count }) => count > 0);
    if (values[flag] === true || held.length === 0) return;
    const list = held.map(({ count, what }) => `${count.toLocaleString('en-US')} ${what}`).join(' and ');
    throw new CloudError(code, `it holds ${list}. Empty it, or apply ${flag} = true first.`);
  };
}

/** Pretend contents never stand in the way of a delete, so only a bucket that may be emptied gets any. */
export const bucketContents: Behaviour['contents'] = (values, dice) =>
  values.force_destroy === true
    ? [{ count: dice.between('objects', 2_000, 90_000), what: 'stored objects' }]
    : [];

export function holding(what: string, fewest: number, most: number): NonNullable<Behaviour['contents']> {
  return (_, dice) => [{ count: dice.between(what, fewest, most), what }];
}
