import type { FileEdit, Fix } from '../../contract';
import { formatPath, overlaps, toHcl, type Path } from '../address';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { nestedBlock } from '../source/expression';
import { expressionAt } from '../source/folders';
import type { Origin } from '../trace';
import { isEmpty, type Difference } from '../values';
import { code, listOf } from '../words';
import { appendToBlock, editable, removeStatement, replaceSpan } from './editing';

export type Literal = Extract<Origin, { kind: 'constant' }>;

/** Longer values are not worth pasting into source. */
const LONGEST_VALUE = 400;

function oldValue({ secrets }: Context, difference: Difference): string | undefined {
  const text = toHcl(difference.before);
  return secrets.hide(difference) || text.length > LONGEST_VALUE ? undefined : text;
}

/** Writes the object's present value into its own block. */
function pinEdits(context: Context, object: PlanObject, difference: Difference): FileEdit[] {
  const body = context.blockOf(object)?.body;
  const value = oldValue(context, difference);
  const { path } = difference;
  const keys = object.keys;
  const key = keys.pop();
  // A module's block is shared by all of the module's instances.
  if (!body?.span || value === undefined || keys.some((each) => each !== undefined)) return [];
  const written = expressionAt(body, path);
  if (written === body) {
    return path.length === 1 && key === undefined
      ? appendToBlock(context.sources, body, `${path[0]} = ${value}`)
      : [];
  }
  const { span, statement } = written;
  if (!span || !statement || written === expressionAt(body, path.slice(0, -1))) return [];
  if (key === undefined || written.kind === 'literal') {
    return [
      isEmpty(difference.before) ? removeStatement(context.sources, statement) : replaceSpan(span, value),
    ];
  }
  const test = `${typeof key === 'number' ? 'count.index' : 'each.key'} == ${toHcl(key)}`;
  return [replaceSpan({ ...span, end: span.start }, `${test} ? ${value} : `)];
}

function settings(context: Context, differences: readonly Difference[]): string | undefined {
  const lines = differences.flatMap((difference) => {
    const value = oldValue(context, difference);
    return value === undefined ? [] : `${formatPath(difference.path.slice(-1))} = ${value}`;
  });
  return lines.join('\n') || undefined;
}

export function revertFix(
  context: Context,
  object: PlanObject,
  difference: Difference,
  literal?: Literal,
): Fix {
  const attribute = formatPath(difference.path);
  const value = oldValue(context, difference);
  const span = literal?.exact && !isEmpty(difference.before) ? literal.expression?.span : undefined;
  const others = object.forcing.filter((other) => other !== difference && !other.unknown).slice(0, 8);
  const own =
    span && value !== undefined ? [replaceSpan(span, value)] : pinEdits(context, object, difference);
  const edits =
    own.length > 0 ? [...own, ...others.flatMap((other) => pinEdits(context, object, other))] : [];
  return {
    id: `revert:${span ? `${span.file}:${span.start}` : object.address}:${attribute}`,
    title: `Keep the old ${code(attribute)}`,
    cost: 'You go without the change. If you need it, add a second object with the new value, move over, then retire this one.',
    snippet: settings(context, [difference, ...others]),
    edits: editable(edits),
  };
}

export function adoptFix(context: Context, object: PlanObject, differences: readonly Difference[]): Fix {
  return {
    id: `adopt:${object.address}`,
    title: `Write the object's real ${listOf(differences.map(({ path }) => formatPath(path)))} into the configuration`,
    cost: 'You accept the object as it is now. Check that this is what you want.',
    snippet: settings(context, differences),
    edits: editable(differences.flatMap((difference) => pinEdits(context, object, difference))),
  };
}

function ignoreEdits(context: Context, object: PlanObject, list: string): FileEdit[] {
  const body = context.blockOf(object)?.body;
  if (!body) return [];
  const lifecycle = nestedBlock(body, 'lifecycle');
  if (!lifecycle)
    return appendToBlock(context.sources, body, `\nlifecycle {\n  ignore_changes = [${list}]\n}`);
  const ignored = lifecycle.fields.get('ignore_changes');
  if (!ignored) return appendToBlock(context.sources, lifecycle, `ignore_changes = [${list}]`, '  ');
  if (ignored.kind !== 'tuple' || !ignored.span) return [];
  const start = ignored.span.start + 1;
  return [
    { file: ignored.span.file, start, end: start, text: ignored.items.length > 0 ? `${list}, ` : list },
  ];
}

export function ignoreFix(context: Context, object: PlanObject, differences: readonly Difference[]): Fix {
  const forced = object.replacePaths;
  // The shorter of the two paths never reaches inside a sensitive value or a set.
  const paths = differences.map(({ path }): Path =>
    path.slice(0, forced.find((each) => overlaps(path, each))?.length ?? 1),
  );
  const names = [...new Set(paths.map(formatPath))];
  const list = names.join(', ');
  const repeated = object.keys.some((key) => key !== undefined);
  return {
    id: `ignore:${object.block}:${list}`,
    title: `Ignore changes to ${listOf(names)} on ${code(object.block)}`,
    cost: `A later, deliberate change will silently do nothing${repeated ? ', in every instance of the block' : ''}, and the configuration no longer says what is really there.`,
    snippet: `lifecycle {\n  ignore_changes = [${list}]\n}`,
    edits: editable(ignoreEdits(context, object, list)),
  };
}

export function steadyValueFix(object: PlanObject): Fix {
  return {
    id: `steady:${object.block}`,
    title: 'Use a value that is kept in state, such as one from `random_id` or `time_static`, or a fixed one',
    cost: 'One last replacement, unless the new value equals the present one.',
  };
}
