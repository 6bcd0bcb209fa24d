import type { Fix } from '../../contract';
import type { Block } from '../configuration';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import type { Expression } from '../source/expression';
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
  if (!holder) return [pass, first];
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
export function forgetFix({ sources }: Context, { address }: PlanObject, block?: string): Fix {
  const title = 'Stop managing it, and leave it standing';
  const cost = 'It keeps running, and costing money, with nothing to track it.';
  if (block === undefined)
    return { id: `forget:${address}`, title, cost, snippet: `terraform state rm ${shellWord(address)}` };
  const snippet = `removed {\n  from = ${block}\n\n  lifecycle {\n    destroy = false\n  }\n}`;
  const edits = sources.size > 0 ? [appendToFile(sources, 'removed.tf', snippet)] : undefined;
  return { id: `forget:${block}`, title, cost: `${cost} Needs Terraform 1.7 or later.`, snippet, edits };
}
