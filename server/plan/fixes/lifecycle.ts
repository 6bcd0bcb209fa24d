import type { Fix } from '../../contract';
import { formatPath } from '../address';
import type { Block } from '../configuration';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import type { Expression } from '../source/expression';
import type { Difference } from '../values';
import { ignoreFixes } from './arguments';
import { code, shellWord } from '../words';
import { appendToFile, editable, removeStatement } from './editing';

function removal({ sources }: Context, expression: Expression | undefined): Fix['edits'] {
  return expression?.statement && editable([removeStatement(sources, expression.statement)]);
}

export function requestedFix({ address }: PlanObject): Fix {
  return {
    id: `unrequest:${address}`,
    title: 'Plan without `-replace`, or cut the references that carry it further than you meant',
    cost: 'Whatever made you want a new object is still there.',
  };
}

export function untaintFix({ address }: PlanObject): Fix {
  return {
    id: `untaint:${address}`,
    title: 'Clear the taint, if the object is healthy',
    cost: 'Terraform will trust an object that may be only half set up.',
    snippet: `terraform untaint ${shellWord(address)}`,
  };
}

export function keepDeposedFix({ address }: PlanObject): Fix {
  return {
    id: `keep-deposed:${address}`,
    title:
      'Mend what made the create fail before you apply, or take the old object back with `terraform state rm` and `terraform import`',
    cost: 'After an import, the half-made object has to be deleted by hand. Do not untaint it: the plan would keep it and destroy the good one.',
  };
}

/** For an object that is lost only because it copies its place from one that is replaced. */
export function stayFixes(context: Context, object: PlanObject, difference: Difference): Fix[] {
  const attribute = formatPath(difference.path);
  if (!difference.unknown || !/^(availability_zone|zone|location|region)$/.test(attribute)) return [];
  const steady = {
    id: `steady-place:${object.block}`,
    title: `Keep ${code(object.block)} through the change: take its ${code(attribute)} from something that stays, such as a variable`,
    cost: 'The object that is replaced has to be given the same place.',
  };
  const ignoring = ignoreFixes(context, object, [difference]).map((fix) => ({
    ...fix,
    id: `stay:${object.block}`,
    cost: 'This saves only that object, and its partner has to come back in the same place.',
  }));
  return [steady, ...ignoring];
}

export function triggerFix(context: Context, { block }: PlanObject, list: Expression | undefined): Fix {
  return {
    id: `untrigger:${block}`,
    title: 'Remove `replace_triggered_by`, or narrow it to the one attribute that matters',
    cost: 'The object is no longer rebuilt when the trigger changes. A whole resource as a trigger fires on any update.',
    edits: removal(context, list),
  };
}

export function deferredReadFixes(context: Context, { block }: PlanObject, holder: Block | undefined): Fix[] {
  const pass = {
    id: `pass-values:${holder?.address ?? block}`,
    title: holder?.child
      ? `Pass the values into ${code(holder.address)} as variables, in place of its data sources and ${code('depends_on')}`
      : `Refer to the resource itself, in place of ${code(block)}`,
    cost: 'A small refactoring. The references keep the order of creation, and the values stay known during an update.',
  };
  const first = {
    id: `apply-first:${holder?.address ?? block}`,
    title: 'Apply the pending change on its own first, with `-target`',
    cost: 'This helps once. The next change upstream brings the replacement back.',
  };
  if (!holder || holder.module.downloaded) return [pass, first];
  const drop = {
    id: `drop-depends-on:${holder.address}`,
    title: `Remove ${code('depends_on')} from ${code(holder.address)}`,
    cost: "It cleans today's plan, but a build from nothing may read before the object exists, and fail.",
    edits: removal(context, holder.body.fields.get('depends_on')),
  };
  return [pass, drop, first];
}

export function restoreFix(address: string): Fix {
  return {
    id: `restore:${address}`,
    title: `Put ${code(address)} back in the configuration`,
    cost: 'None, if it was dropped by mistake.',
  };
}

/** A `removed` block can name only a whole block, so one instance takes `state rm`. */
export function forgetFix(context: Context, { address }: PlanObject, block?: string): Fix {
  const { sources } = context;
  const title = 'Stop managing it, and leave it standing';
  const cost = 'It keeps running, and costing money, with nothing to track it.';
  if (block === undefined)
    return { id: `forget:${address}`, title, cost, snippet: `terraform state rm ${shellWord(address)}` };
  const snippet = `removed {\n  from = ${block}\n\n  lifecycle {\n    destroy = false\n  }\n}`;
  const edits = sources.size > 0 ? [appendToFile(sources, context.inRoot('removed.tf'), snippet)] : undefined;
  return { id: `forget:${block}`, title, cost: `${cost} Needs Terraform 1.7 or later.`, snippet, edits };
}
