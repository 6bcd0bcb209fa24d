import type { Literal } from '../fixes/arguments';
import type { Expression } from '../source/expression';
import type { Hop, Origin } from '../trace';
import { isSame, textsOf, type Difference } from '../values';

/** With no `expression`, nothing points further than the argument itself. */
interface Edit {
  literal?: Literal;
  via?: Hop;
  expression?: Expression;
}

/** Whether `old` is `whole` with something else wherever `part` stands. */
function differsOnlyAt(part: string, whole: string, old: string): boolean {
  const [first = '', ...middle] = whole.split(part);
  const last = middle.pop() ?? '';
  let end = first.length;
  for (const piece of middle) {
    const at = old.indexOf(piece, end);
    if (at < 0) return false;
    end = at + piece.length;
  }
  return old.startsWith(first) && old.slice(end).endsWith(last);
}

/** A part that is new in the value accounts for the change only if the text around it is as it was. */
function accountsFor(part: string, before: string[], after: string[]): boolean {
  if (before.some((old) => old.includes(part))) return false;
  return after.some(
    (whole) =>
      whole === part || (whole.includes(part) && before.some((old) => differsOnlyAt(part, whole, old))),
  );
}

/** The one written value that explains the whole difference. A key cannot: it says which instance this is. */
function editedLiteral(origins: Origin[], difference: Difference): Literal | undefined {
  const [before, after] = [textsOf(difference.before), textsOf(difference.after)];
  const constants = origins.filter((origin) => origin.kind === 'constant').filter(({ isKey }) => !isKey);
  const exact = constants.filter(({ exact, value }) => exact && isSame(value, difference.after));
  const parts = constants.filter(({ value }) =>
    textsOf(value).some((part) => accountsFor(part, before, after)),
  );
  const [only, ...others] = exact.length > 0 ? exact : parts;
  return others.length === 0 ? only : undefined;
}

/** Where a changed value was decided: a written value, or else the expression that puts it together. */
export function likelyEdit(origins: Origin[], difference: Difference): Edit {
  const literal = editedLiteral(origins, difference);
  if (literal) {
    const { expression, via } = literal;
    return { literal, via, expression: expression?.span ? expression : via?.expression };
  }
  const whole = origins.filter(({ exact }) => exact);
  const built = whole.find(({ kind }) => kind === 'computed');
  const via = whole.every((origin) => origin.via === built?.via) ? built?.via : undefined;
  return { via, expression: via?.expression };
}
