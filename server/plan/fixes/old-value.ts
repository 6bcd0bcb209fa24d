import type { FileEdit, Json, SourceLocation } from '../../contract';
import { toHcl } from '../address';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { constantOf, type Expression } from '../source/expression';
import { isDownloaded } from '../source/file-names';
import { expressionAt } from '../source/folders';
import type { Origin } from '../trace';
import { isEmpty, isSame, textsOf, valueAt, type Difference } from '../values';
import { appendToBlock, removeStatement, replaceSpan, textAt } from './editing';
import { sharingIn } from './sharing';

/** Where an old value can be written, and how that line then reads. */
export interface Restoration {
  edits: FileEdit[];
  line?: string;
  at?: SourceLocation;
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

/** What stood in `old` wherever `part` stands in `whole`, if the rest of the two is the same. */
function counterpart(part: string, whole: string, old: string): string | undefined {
  const pieces = whole.split(part);
  const start = pieces[0]?.length ?? 0;
  const found = old.slice(start, start + (old.length - pieces.join('').length) / (pieces.length - 1));
  return pieces.length > 1 && found !== '' && pieces.join(found) === old ? found : undefined;
}

/** The value that a written one must have had, to give the old result. */
function formerValue(value: Json, exact: boolean, { before, after }: Difference): Json | undefined {
  if (exact) return isSame(value, after) || String(textsOf(value)) === after ? before : undefined;
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    const [gone, come] = [
      before.filter((item) => !after.includes(item)),
      after.filter((item) => !before.includes(item)),
    ];
    return come.length === 1 && gone.length === 1 && come[0] === value ? gone[0] : undefined;
  }
  const isText = typeof value === 'string' && typeof before === 'string' && typeof after === 'string';
  return isText && value !== '' ? counterpart(value, after, before) : undefined;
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

/** Edits the one written value that the difference comes from: in a variable file, a call, a local or the block. */
function atLiteral(
  context: Context,
  object: PlanObject,
  difference: Difference,
  origins: Origin[],
): Restoration | undefined {
  const [only, another] = origins.flatMap((origin) => {
    if (origin.kind !== 'constant' || origin.isKey) return [];
    const old = formerValue(origin.value, origin.exact, difference);
    return old === undefined ? [] : { origin, old };
  });
  const literal = only?.origin.expression;
  if (!only || another || !literal?.span || sharingIn(context).isReliedOn(literal)) return undefined;
  // If the old value is still written beside the new one, what changed is the choice between them.
  const beside = [
    ...origins.map((origin) => (origin.kind === 'constant' ? origin.value : undefined)),
    only.origin.via && constantOf(only.origin.via.expression),
  ];
  if (typeof only.old === 'string' && beside.flatMap(textsOf).includes(only.old)) return undefined;
  if (!isDownloaded(literal.span.file)) return rewrite(context, literal, toHcl(only.old));
  // A downloaded module's default is overridden where the module is called.
  const call = context.enclosing(object).find(({ child, module }) => child?.downloaded && !module.downloaded);
  const [name] = [...(call?.child?.variables ?? [])].find(([, fallback]) => fallback === literal) ?? [];
  const line = `${name} = ${toHcl(only.old)}`;
  return call && name ? { edits: appendToBlock(context.sources, call.body, line), line } : undefined;
}

/** An id is written as a reference to the object that has it, and never as itself. */
function spell(context: Context, object: PlanObject, { path, before }: Difference): string | undefined {
  const isId =
    /(^|_)(id|arn)s?$/.test(String(path.at(-1))) || textsOf(before).some((text) => CLOUD_ID.test(text));
  if (!isId || isEmpty(before)) return toHcl(before);
  const owner = typeof before === 'string' ? context.objects.withId(before) : undefined;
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
  if (module.downloaded || sharingIn(context).hasOtherCallers(module) || origins.some(isFileRead))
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
  return atSource ?? inBlock(context, object, difference, origins);
}
