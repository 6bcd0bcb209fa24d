import type { Json } from '../../contract';
import type { Key } from '../address';
import { uniqueBy } from '../collections';
import type { Context } from '../context';
import { constantOf, type Expression } from '../source/expression';
import type { Hop, Origin } from '../trace';
import { childOf, isSame, keysOf, textsOf, type Difference } from '../values';
import { textAt } from './editing';

/** A written value, and what it would have to be for the result to be as it was. */
export interface Former {
  expression?: Expression;
  via?: Hop;
  old: Json;
}

/** A table is searched once for each loss, so these keep the time in step with the plan. */
const MOST_CHOOSERS = 20;
const LONGEST_TABLE = 10_000;

type Constant = Extract<Origin, { kind: 'constant' }>;

/** What stood in `old` wherever `part` stands in `whole`, if the rest of the two is the same. */
function counterpart(part: string, whole: string, old: string): string | undefined {
  const pieces = whole.split(part);
  const start = pieces[0]?.length ?? 0;
  const found = old.slice(start, start + (old.length - pieces.join('').length) / (pieces.length - 1));
  return pieces.length > 1 && found !== '' && pieces.join(found) === old ? found : undefined;
}

function without(items: Json[], others: Json[]): Json[] {
  const excluded = new Set(others);
  return items.filter((item) => !excluded.has(item));
}

function ofValue({ value, exact, via }: Constant, { before, after }: Difference): Json | undefined {
  if (exact) return isSame(value, after) || String(textsOf(value)) === after ? before : undefined;
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    const [gone, come] = [without(before, after), without(after, before)];
    return come.length === 1 && gone.length === 1 && come[0] === value ? gone[0] : undefined;
  }
  if (typeof before !== 'string' || typeof after !== 'string') return undefined;
  if (typeof value === 'string') return value === '' ? undefined : counterpart(value, after, before);
  // A digit turns up in a text by chance, so only a longer number that has a name counts.
  const digits = typeof value === 'number' && value > 9 && via && counterpart(String(value), after, before);
  return digits && /^[1-9]\d{0,14}$/.test(digits) ? Number(digits) : undefined;
}

/** The value is one item of a text that `split()` takes apart. */
function ofJoined({ value }: Constant, { before, after }: Difference): Json | undefined {
  if (typeof value !== 'string' || typeof before !== 'string' || typeof after !== 'string') return undefined;
  const pieces = value.split(after);
  return pieces.length === 2 && !value.split(/[,;]/).includes(before) ? pieces.join(before) : undefined;
}

/** The value is a list, and a written list makes up all or part of it. */
function ofList(list: Expression | undefined, { before, after }: Difference): Json | undefined {
  if (list?.kind !== 'tuple' || !Array.isArray(before) || !Array.isArray(after)) return undefined;
  const items = constantOf(list);
  if (!Array.isArray(items)) return undefined;
  const start = after.indexOf(items[0] ?? null);
  const [head, tail] = [after.slice(0, start), after.slice(start + items.length)];
  const old = before.slice(start, before.length - tail.length);
  if (isSame([...head, ...items, ...tail], after) && isSame([...head, ...old, ...tail], before)) return old;
  // A set does not keep the order in which it was written.
  const come = without(after, before);
  const onlyGained = come.length > 0 && without(before, after).length === 0;
  return onlyGained && without(come, items).length === 0 ? without(items, come) : undefined;
}

/** The value holds a sum such as `var.first + count.index`. `written` is the code that makes it. */
function ofOffset(
  { value, via }: Constant,
  { before, after }: Difference,
  written: string,
): Json | undefined {
  const name = via && /(?:var|local)\.[\w-]+$/.exec(via.address)?.[0];
  if (typeof value !== 'number' || !name || typeof before !== 'string' || typeof after !== 'string')
    return undefined;
  const terms = written.replace(/\s+/g, '');
  const isSum = [`${name}+count.index`, `count.index+${name}`].some((sum) => terms.includes(sum));
  // Only at these sizes does the next subnet have the next number.
  const isScaled = terms.includes('*') || (terms.includes('cidrsubnet') && !/\/(16|24)$/.test(after));
  if (!isSum || isScaled || before.replace(/\d+/g, '0') !== after.replace(/\d+/g, '0')) return undefined;
  const numbers = after.match(/\d+/g) ?? [];
  const [step, another] = (before.match(/\d+/g) ?? [])
    .map((number, i) => Number(number) - Number(numbers[i]))
    .filter(Boolean);
  return step && !another ? value + step : undefined;
}

/** The value went through `lower()` or `upper()`, so any case will do for the old one. */
function ofCased({ value }: Constant, { before, after }: Difference): Json | undefined {
  if (typeof value !== 'string' || typeof before !== 'string' || typeof after !== 'string') return undefined;
  return value === ''
    ? undefined
    : (counterpart(value.toLowerCase(), after, before) ?? counterpart(value.toUpperCase(), after, before));
}

/** The keys of a table that lead to a value. */
function keysTo(table: Json | undefined, wanted: Json, depth = 3): Key[] | undefined {
  if (isSame(table, wanted)) return [];
  for (const key of depth > 0 ? keysOf(table) : []) {
    const rest = keysTo(childOf(table, key), wanted, depth - 1);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

/** Both results are still written, so what changed is the named value that chooses between them. */
function ofChooser(chooser: Constant, all: Constant[], { before, after }: Difference): Json | undefined {
  const { value, exact, via } = chooser;
  const chosen = all.find((each) => each.exact && isSame(each.value, after));
  if (exact || !via || !chosen || before === null) return undefined;
  if (all.some((each) => each.exact && isSame(each.value, before))) {
    if (typeof value === 'boolean') return !value;
    const [compared, another] = all.filter(
      (each) => !each.exact && !each.via && typeof each.value === 'string',
    );
    return compared && !another && compared.value !== value ? compared.value : undefined;
  }
  const { span } = chosen.via?.expression ?? {};
  if (!chosen.via || !span || span.end - span.start > LONGEST_TABLE) return undefined;
  const table = constantOf(chosen.via.expression);
  const [old, now] = [keysTo(table, before), keysTo(table, after)];
  const level = now?.findIndex((key) => key === value) ?? -1;
  const oldKey = old?.[level];
  return now && oldKey !== undefined && isSame(now.with(level, oldKey), old) ? oldKey : undefined;
}

/** The one written value that accounts for a whole difference. `argument` is the expression that changed. */
export function formerValue(
  { sources }: Context,
  origins: readonly Origin[],
  difference: Difference,
  argument?: Expression,
): Former | undefined {
  const constants = origins.filter((origin) => origin.kind === 'constant').filter(({ isKey }) => !isKey);
  const lists = uniqueBy(
    constants.map((origin) => ({ ...origin, expression: origin.via?.expression })),
    ({ expression }) => expression,
  );
  const through = (...names: string[]): Constant[] =>
    origins.some((origin) => origin.kind === 'function' && names.includes(origin.name)) ? constants : [];
  const ways: [Constant[], (origin: Constant) => Json | undefined][] = [
    [constants, (origin) => ofOffset(origin, difference, textAt(sources, argument?.span))],
    [
      constants.length <= MOST_CHOOSERS ? constants : [],
      (origin) => ofChooser(origin, constants, difference),
    ],
    [constants, (origin) => ofValue(origin, difference)],
    [through('lower', 'upper'), (origin) => ofCased(origin, difference)],
    [through('split'), (origin) => ofJoined(origin, difference)],
    [lists, ({ expression }) => ofList(expression, difference)],
  ];
  for (const [candidates, oldOf] of ways) {
    const found = candidates.flatMap((origin) => {
      const old = oldOf(origin);
      return old === undefined ? [] : { expression: origin.expression, via: origin.via, old };
    });
    if (found.length > 0) return found.length === 1 ? found[0] : undefined;
  }
  return undefined;
}
