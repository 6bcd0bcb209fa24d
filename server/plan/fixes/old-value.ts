import type { FileEdit, SourceLocation } from '../../contract';
import { toHcl } from '../address';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { childrenOf, constantOf, type Expression } from '../source/expression';
import { isDownloaded } from '../source/file-names';
import { expressionAt } from '../source/folders';
import type { Origin } from '../trace';
import { isEmpty, textsOf, valueAt, type Difference } from '../values';
import { isBlockList } from '../causes/describe';
import { formerValue } from './former-value';
import { appendToBlock, appendToFile, asWritten, removeStatement, replaceSpan, textAt } from './editing';
import { sharingIn } from './sharing';

/** Where an old value can be written, and how that line then reads. */
export interface Restoration {
  edits: FileEdit[];
  line?: string;
  at?: SourceLocation;
  /** Whether the value stands in place of an expression. */
  pins?: boolean;
}

/** Longer values are not worth pasting into source. */
const LONGEST_VALUE = 400;
const MOST_CASES = 4;
const CLOUD_ID =
  /^(arn:|\/subscriptions\/|projects\/|https:\/\/www\.googleapis|[a-z]+-[\da-f]{8,17}$|[\da-f]{8}(-[\da-f]{4}){3}-)/;
const READS_FILE = /^(templatefile|file|filebase64|filemd5|filesha\d+|filebase64sha\d+)$/;

export function isFileRead(origin: Origin): origin is Extract<Origin, { kind: 'function' }> {
  return origin.kind === 'function' && READS_FILE.test(origin.name);
}

function rewrite(
  { sources }: Context,
  { span, statement }: Expression,
  text: string,
): Restoration | undefined {
  if (!span) return undefined;
  const name = statement && textAt(sources, { ...statement, end: span.start }).replace(/\s+/g, ' ');
  return { edits: [replaceSpan(span, text)], line: name && name + text, at: span };
}

export function argumentAt(
  context: Context,
  object: PlanObject,
  { path }: Difference,
): Expression | undefined {
  const body = context.blockOf(object)?.body;
  return body && expressionAt(body, path);
}

/** Whether the value is made from the name of the Terraform workspace, which each workspace has its own of. */
export function usesWorkspace(origins: readonly Origin[]): boolean {
  return origins.some((origin) => origin.kind === 'computed' && origin.name === 'terraform.workspace');
}

const writtenTexts = new WeakMap<Expression, Set<string>>();

function textsIn(table: Expression): Set<string> {
  const texts = writtenTexts.get(table) ?? new Set(textsOf(constantOf(table)));
  writtenTexts.set(table, texts);
  return texts;
}

/** Edits the one written value that the difference comes from: in a variable file, a call, a local or the block. */
function atLiteral(
  context: Context,
  object: PlanObject,
  difference: Difference,
  origins: Origin[],
): Restoration | undefined {
  const only = formerValue(context, origins, difference, argumentAt(context, object, difference));
  const literal = only?.expression;
  if (!only || !literal?.span) return undefined;
  // If the old value is still written beside the new one, what changed is the choice between them.
  const beside = origins.flatMap((origin) => (origin.kind === 'constant' ? textsOf(origin.value) : []));
  // An instance's own entry in a `for_each` is not chosen, whatever the other entries hold.
  const table = origins.some(({ likelyKey }) => typeof likelyKey === 'string')
    ? undefined
    : only.via?.expression;
  if (typeof only.old === 'string' && (beside.includes(only.old) || (table && textsIn(table).has(only.old))))
    return undefined;
  const isReliedOn = [literal, ...childrenOf(literal)].some((each) => sharingIn(context).isReliedOn(each));
  const old = asWritten(only.old);
  if (!isReliedOn && !isDownloaded(literal.span.file))
    return inVariableFile(context, origins, literal, old) ?? rewrite(context, literal, old);
  // A default that is not the user's, or that other callers rely on, is overridden where the module is called.
  for (const { child, module, body } of context.enclosing(object)) {
    const [name] = [...(child?.variables ?? [])].find(([, fallback]) => fallback === literal) ?? [];
    if (!name || module.downloaded || sharingIn(context).hasOtherCallers(module)) continue;
    const line = `${name} = ${old}`;
    return { edits: appendToBlock(context.sources, body, line), line, at: body.span };
  }
  return undefined;
}

/** Where environments differ, a default is shared between them, so the value goes into this one's file. */
function inVariableFile(
  context: Context,
  origins: Origin[],
  literal: Expression,
  old: string,
): Restoration | undefined {
  const { variables } = context.configuration;
  const setting = variables
    .behind(origins)
    .find(({ expression, from }) => expression === literal && from === 'default');
  const file = variables.inUse.find((each) => each.endsWith('.tfvars'));
  if (!setting || !file || variables.unused.length === 0) return undefined;
  const line = `${setting.name} = ${old}`;
  return { edits: [appendToFile(context.sources, file, line)], line };
}

/** Edits the words of a template such as `"shop-${var.name}"`, where the difference lies in those alone. */
function inTemplate(
  context: Context,
  argument: Expression | undefined,
  { before, after }: Difference,
  origins: Origin[],
): Restoration | undefined {
  if (typeof before !== 'string' || typeof after !== 'string') return undefined;
  const [old, now] = [before.split(/\b/), after.split(/\b/)];
  while (now.length > 0 && old[0] === now[0]) for (const side of [old, now]) side.shift();
  while (now.length > 0 && old.at(-1) === now.at(-1)) for (const side of [old, now]) side.pop();
  const [was, is] = [old.join(''), now.join('')];
  if (!/^[\w./-]+$/.test(is) || !/^[\w./-]*$/.test(was)) return undefined;
  // A part that a variable supplies is not the template's own.
  if (
    origins.some(
      (origin) =>
        origin.kind === 'constant' &&
        origin.via &&
        textsOf(origin.value).some((text) => is.includes(text)) &&
        origin.expression === origin.via.expression,
    )
  )
    return undefined;
  const candidates = new Set([argument, ...origins.map(({ via }) => via?.expression)]);
  const [found, another] = [...candidates].flatMap((template) => {
    const text = template?.kind === 'combined' ? textAt(context.sources, template.span) : '';
    const words = text.replace(/[$%]\{[^}]*\}/g, (part) => ' '.repeat(part.length));
    const at = words.indexOf(is);
    if (!template || !text.startsWith('"') || at < 0 || at !== words.lastIndexOf(is)) return [];
    return { template, text: text.slice(0, at) + was + text.slice(at + is.length) };
  });
  if (!found || another || sharingIn(context).isReliedOn(found.template)) return undefined;
  return rewrite(context, found.template, found.text);
}

/** An id is written as a reference to the object that has it, and never as itself. */
function spell(
  context: Context,
  object: PlanObject,
  { path, before, unknown }: Difference,
): string | undefined {
  const owner = typeof before === 'string' ? context.objects.withId(before) : undefined;
  const isId =
    (unknown && owner && owner !== object) ||
    /(^|_)(id|arn)s?$/.test(String(path.at(-1))) ||
    textsOf(before).some((text) => CLOUD_ID.test(text));
  if (!isId || isEmpty(before)) return asWritten(before);
  const isInReach =
    owner?.segments.length === 1 && object.segments.length === 1 && owner.block !== object.block;
  return isInReach && (owner.action === 'no-op' || owner.action === 'update')
    ? `${owner.address}.id`
    : undefined;
}

/** Writes the old value into the object's own block, unless that would decide it for others too. */
function inBlock(
  context: Context,
  object: PlanObject,
  difference: Difference,
  origins: Origin[],
): Restoration | undefined {
  const block = context.blockOf(object);
  const { path, before } = difference;
  const keys = object.keys;
  const key = keys.pop();
  const value = spell(context, object, difference);
  if (!block?.body.span || value === undefined || keys.some((each) => each !== undefined)) return undefined;
  const { body, module } = block;
  if (
    module.downloaded ||
    sharingIn(context).hasOtherCallers(module) ||
    origins.some(isFileRead) ||
    usesWorkspace(origins)
  )
    return undefined;
  // Another run may give these variables other values, and a literal would override them there too.
  if (
    context.configuration.variables
      .behind(origins)
      .some((setting) => context.configuration.variables.varies(setting))
  )
    return undefined;
  const instances = sharingIn(context).instancesAt(object, path);
  const isAlike = key === undefined || instances.wereAlike;
  const written = expressionAt(body, path);
  if (written === body) {
    const line = `${path[0]} = ${value}`;
    return path.length === 1 && isAlike && !isEmpty(before)
      ? { edits: appendToBlock(context.sources, body, line), line }
      : undefined;
  }
  const { span, statement } = written;
  if (!span || !statement || written === expressionAt(body, path.slice(0, -1))) return undefined;
  if (isAlike)
    return isEmpty(before)
      ? { edits: [removeStatement(context.sources, statement)] }
      : rewrite(context, written, value);
  // One instance alone could go back to a value that another is about to take.
  const cases = instances.changed.slice(0, MOST_CASES + 1).map((each) => {
    const old = { ...difference, before: valueAt(each.change.before, path) ?? null };
    const text = context.secrets.hide(old) ? undefined : spell(context, each, old);
    return (
      text &&
      `${typeof key === 'number' ? 'count.index' : 'each.key'} == ${toHcl(each.keys.at(-1) ?? null)} ? ${text} : `
    );
  });
  if (cases.length > MOST_CASES || cases.includes(undefined)) return undefined;
  return rewrite(context, written, cases.join('') + textAt(context.sources, span));
}

/** How to bring back one old value, if that is possible without touching what others rely on. */
export function restoration(
  context: Context,
  object: PlanObject,
  difference: Difference,
): Restoration | undefined {
  const { path, before, unknown } = difference;
  if (context.secrets.hide(difference) || toHcl(before).length > LONGEST_VALUE) return undefined;
  // Blocks are not values, and text shows only the part of a list that changes.
  if (isBlockList(difference) || (context.plan.text && Array.isArray(before))) return undefined;
  const origins = context.originsOf(object, path);
  const outside = context.configuration.variables.behind(origins).find(({ from }) => from === 'outside');
  if (!context.locate(object) || outside) {
    // With no source, all that can be shown is the line, and only if nothing else feeds it.
    const expression = context.blockOf(object)?.body.fields.get(String(path[0]));
    const isPlain =
      object.segments.length === 1 &&
      path.length === 1 &&
      (!expression || constantOf(expression) !== undefined);
    const value = isPlain && !isEmpty(before) ? spell(context, object, difference) : undefined;
    return value === undefined ? undefined : { edits: [], line: `${path[0]} = ${value}` };
  }
  const atSource = unknown || isEmpty(before) ? undefined : atLiteral(context, object, difference, origins);
  const argument = argumentAt(context, object, difference);
  const decided = atSource ?? inTemplate(context, argument, difference, origins);
  if (decided) return decided;
  const pinned = inBlock(context, object, difference, origins);
  const wasWorkedOut = argument?.statement && constantOf(argument) === undefined && !isEmpty(before);
  return pinned && { ...pinned, pins: Boolean(wasWorkedOut) };
}
