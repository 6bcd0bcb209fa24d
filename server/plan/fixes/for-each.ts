import type { FileEdit } from '../../contract';
import type { Shift } from '../causes/shifts';
import type { Block } from '../configuration';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { childrenOf, type Expression } from '../source/expression';
import { textsOf, valueAt } from '../values';
import { replaceSpan, textAt } from './editing';
import { localName, respell, usesOf } from './references';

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

/** The edits for one block of a family, or none if it uses its index for more than to pick its own item. */
function rewritten(
  { sources }: Context,
  block: Block,
  list: string,
  family: Block[],
): FileEdit[] | undefined {
  const statement = block.body.fields.get('count')?.statement;
  if (!statement) return undefined;
  const items = [`${list}[count.index]`, `element(${list},count.index)`].map((item) =>
    item.replace(/\s/g, ''),
  );
  const edits = [replaceSpan(statement, `for_each = toset(${list})`)];
  const queue: Expression[] = [block.body];
  for (const expression of queue) {
    const { kind, span } = expression;
    const text =
      kind === 'reference' || kind === 'call' ? textAt(sources, span).replace(/^"\$\{|\}"$|\s/g, '') : '';
    if (span && items.includes(text)) edits.push(replaceSpan(span, 'each.key'));
    else if (family.some((member) => text.startsWith(`${localName(member)}[count.index]`)))
      edits.push(...respell(sources, expression, 'count.index', 'each.key'));
    else if (text === 'count.index') return undefined;
    else queue.push(...childrenOf(expression));
  }
  return edits;
}

/**
 * Rewrites `count = length(list)` as `for_each`, in a block and in the `followers` that count the same list and
 * are tied to it. There are no edits if anything else picks their instances by position.
 */
export function forEachEdits(context: Context, block: Block): { edits: FileEdit[]; followers: string[] } {
  const { sources } = context;
  const listOf = (each: Block): string => textAt(sources, countedList(each)?.span);
  const list = listOf(block);
  const members = new Set([block]);
  const peers = list ? [...block.module.blocks.values()].filter((each) => listOf(each) === list) : [];
  const uses = (user: Block, used: Block): boolean => usesOf(used).some(({ within }) => within === user);
  for (const member of members)
    for (const peer of peers) if (uses(peer, member) || uses(member, peer)) members.add(peer);
  const family = [...members];
  const edits = family.map((member) => rewritten(context, member, list, family));
  const isPicked = family.flatMap(usesOf).some(({ reference, within }) => {
    const isWhole = reference.kind === 'reference' && reference.steps.length === 2;
    return (
      !isWhole &&
      !(within && members.has(within) && textAt(sources, reference.span).includes('[count.index]'))
    );
  });
  if (!list || isPicked || edits.includes(undefined)) return { edits: [], followers: [] };
  const followers = family
    .slice(1)
    .map(localName)
    .filter((name) => !name.startsWith('data.'));
  return { edits: edits.flatMap((each) => each ?? []), followers };
}
