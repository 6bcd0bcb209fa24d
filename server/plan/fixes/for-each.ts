import type { FileEdit } from '../../contract';
import type { Shift } from '../causes/shifts';
import type { Block } from '../configuration';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { childrenOf, isExpression, type Expression } from '../source/expression';
import { textsOf, valueAt } from '../values';
import { replaceSpan, textAt } from './editing';

/** The list in `count = length(list)`. Plan JSON keeps only the reference, which serves as well. */
function countedList({ body }: Block): Expression | undefined {
  const count = body.fields.get('count');
  const isLength = (count?.kind === 'call' && count.name === 'length') || count?.kind === 'summary';
  return isLength && count.items.length === 1 ? count.items[0] : undefined;
}

/** The item of the counted list at an instance's index, if it is a plain string. */
function listItem(
  context: Context,
  block: Block | undefined,
  member: PlanObject,
  level: number,
): string | undefined {
  const list = block && countedList(block);
  const origins = list ? context.trace(member, block, list, [member.keys[level] ?? null]) : [];
  const [only, ...others] = origins.filter(({ exact }) => exact);
  return only?.kind === 'constant' && others.length === 0 && typeof only.value === 'string'
    ? only.value
    : undefined;
}

/** A lasting key for each instance that the new list makes: its list item, or else its telling value. */
export function lastingKeys(
  context: Context,
  shift: Shift,
  block: Block | undefined,
): { keys: Map<PlanObject, string>; fromList: boolean } {
  const kept = shift.members.filter(({ action }) => action !== 'delete');
  const items = kept.map((member) => listItem(context, block, member, shift.level));
  const fromList = items.every((item) => item !== undefined);
  const names = fromList
    ? items
    : kept.map(({ change }) => textsOf(valueAt(change.after, shift.path)).join('-'));
  const usable = new Set(names).size === names.length && !context.secrets.appearIn(names);
  return { keys: new Map(usable ? kept.map((member, i) => [member, names[i] ?? '']) : []), fromList };
}

/** Rewrites `count = length(list)` as `for_each`, if the index is used only as `list[count.index]`. */
export function forEachEdits({ sources }: Context, block: Block): FileEdit[] {
  const list = textAt(sources, countedList(block)?.span);
  const statement = block.body.fields.get('count')?.statement;
  if (!list || !statement) return [];
  const edits = [replaceSpan(statement, `for_each = toset(${list})`)];
  const queue: Expression[] = [block.body];
  for (const expression of queue) {
    const isReference = expression.kind === 'reference';
    if (isReference && expression.steps[0] === 'count') return [];
    const text = isReference && isExpression(expression.steps.at(-1)) ? textAt(sources, expression.span) : '';
    const use = [`${list}[count.index]`, `"\${${list}[count.index]}"`].includes(text);
    if (use && expression.span) edits.push(replaceSpan(expression.span, 'each.key'));
    else queue.push(...childrenOf(expression));
  }
  return edits;
}
