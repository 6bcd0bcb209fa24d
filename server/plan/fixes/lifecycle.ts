import type { Fix } from '../../contract';
import { formatPath } from '../address';
import type { Block } from '../configuration';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import type { Expression } from '../source/expression';
import type { Difference } from '../values';
import { ignoreFixes } from './arguments';
import { code, shellWord } from '../words';
import { localName, respell, usesOf } from './references';
import { appendToFile, editable, removeStatement } from './editing';

function removal({ sources }: Context, expression: Expression | undefined): Fix['edits'] {
  return expression?.statement && editable([removeStatement(sources, expression.statement)]);
}

export function requestedFix({ address }: PlanObject): Fix {
  return {
    id: `unrequest:${address}`,
    title: 'Plan without `-replace`, or cut the references that carry it further than you meant',
    cost: 'Whatever made you want a new object is still there.',
    flags: { add: [], drop: [`-replace=${address}`] },
    goal: 'take-back',
  };
}

export function untaintFix({ address }: PlanObject): Fix {
  return {
    id: `untaint:${address}`,
    title: 'Clear the taint, if the object is healthy',
    cost: 'Terraform will trust an object that may be only half set up.',
    snippet: `terraform untaint ${shellWord(address)}`,
    commands: [['untaint', address]],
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
  const steady: Fix = {
    id: `steady-place:${object.block}`,
    goal: 'get-through',
    title: `Keep ${code(object.block)} through the change: take its ${code(attribute)} from something that stays, such as a variable`,
    cost: 'The object that is replaced has to be given the same place.',
  };
  const ignoring = ignoreFixes(context, object, [difference]).map((fix): Fix => ({
    ...fix,
    id: `stay:${object.block}`,
    goal: 'get-through',
    cost: 'This saves only that object, and its partner has to come back in the same place.',
  }));
  return [steady, ...ignoring];
}

export function triggerFix(context: Context, { block }: PlanObject, list: Expression | undefined): Fix {
  return {
    id: `untrigger:${block}`,
    goal: 'get-through',
    title: 'Remove `replace_triggered_by`, or narrow it to the one attribute that matters',
    cost: 'The object is no longer rebuilt when the trigger changes. A whole resource as a trigger fires on any update.',
    edits: removal(context, list),
  };
}

/** Points a data source's users at the resource that it looks up, if that is in the same module. */
function directEdits(context: Context, read: PlanObject, waited: PlanObject | undefined): Fix['edits'] {
  const [lookup, source] = [context.blockOf(read), waited && context.blockOf(waited)];
  if (!lookup || !source || !waited || lookup.module !== source.module) return undefined;
  const isSingle = [read, waited].every(({ keys }) => keys.at(-1) === undefined);
  const looksItUp =
    waited.resource.type === read.resource.type &&
    usesOf(source).some(
      ({ within, reference }) =>
        within === lookup && reference.kind === 'reference' && reference.steps.length > 2,
    );
  if (!isSingle || !looksItUp) return undefined;
  return editable(
    usesOf(lookup).flatMap(({ reference }) =>
      respell(context.sources, reference, localName(lookup), localName(source)),
    ),
  );
}

/** `waited` is the pending change that puts the read off. */
export function deferredReadFixes(
  context: Context,
  read: PlanObject,
  holder: Block | undefined,
  waited: PlanObject | undefined,
): Fix[] {
  const { block } = read;
  // A lookup of another kind of thing, such as a file that a command writes, has no resource to stand in for it.
  const passes = Boolean(holder?.child) || !waited || waited.resource.type === read.resource.type;
  const pass: Fix = {
    id: `pass-values:${holder?.address ?? block}`,
    goal: 'get-through',
    title: holder?.child
      ? `Pass the values into ${code(holder.address)} as variables, in place of its data sources and ${code('depends_on')}`
      : `Refer to the resource itself, in place of ${code(block)}`,
    cost: 'A small refactoring. The references keep the order of creation, and the values stay known during an update.',
    edits: holder?.child ? undefined : directEdits(context, read, waited),
  };
  const first: Fix = {
    id: `apply-first:${holder?.address ?? block}`,
    goal: 'get-through',
    title: 'Apply the pending change on its own first, with `-target`',
    cost: 'This helps once. The next change upstream brings the replacement back.',
  };
  const direct = passes ? [pass] : [];
  // What is replaced on every run is pending again at once.
  const once = waited?.action === 'replace' && waited.forcing.some(({ unknown }) => unknown) ? [] : [first];
  if (!holder || holder.module.downloaded) return [...direct, first];
  const drop: Fix = {
    id: `drop-depends-on:${holder.address}`,
    goal: 'get-through',
    title: `Remove ${code('depends_on')} from ${code(holder.address)}`,
    cost: "It cleans today's plan, but a build from nothing may read before the object exists, and fail.",
    edits: removal(context, holder.body.fields.get('depends_on')),
  };
  return [...direct, drop, ...once];
}

export function restoreFix(address: string): Fix {
  return {
    id: `restore:${address}`,
    goal: 'take-back',
    title: `Put ${code(address)} back in the configuration`,
    cost: 'None, if it was dropped by mistake.',
  };
}

/** A `removed` block can name only a whole block, so one instance takes `state rm`. */
export function forgetFix(context: Context, { address }: PlanObject, block?: string): Fix {
  const { sources } = context;
  const title = `Stop managing ${code(block ?? address)}, and leave it standing`;
  const goal = 'get-through';
  const cost = 'It keeps running, and costing money, with nothing to track it.';
  if (block === undefined)
    return {
      id: `forget:${address}`,
      title,
      cost,
      goal,
      snippet: `terraform state rm ${shellWord(address)}`,
      commands: [['state', 'rm', address]],
    };
  const snippet = `removed {\n  from = ${block}\n\n  lifecycle {\n    destroy = false\n  }\n}`;
  const edits = sources.size > 0 ? [appendToFile(sources, context.inRoot('removed.tf'), snippet)] : undefined;
  return {
    id: `forget:${block}`,
    title,
    cost: `${cost} Needs Terraform 1.7 or later.`,
    goal,
    snippet,
    edits,
  };
}
