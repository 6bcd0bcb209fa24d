import type { FileEdit, Fix } from '../../contract';
import { formatPath, overlaps, type Path } from '../address';
import { uniqueBy } from '../collections';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { nestedBlock } from '../source/expression';
import type { Origin } from '../trace';
import { isEmpty, type Difference } from '../values';
import { code, listOf } from '../words';
import { appendToBlock, editable } from './editing';
import { isEncryption } from './way-through';
import { restoration, type Restoration } from './old-value';
import { sharingIn } from './sharing';

export type Literal = Extract<Origin, { kind: 'constant' }>;

/** The edits and the lines that bring several old values back. Edits are offered only if the first has them. */
function restoring(
  context: Context,
  object: PlanObject,
  differences: readonly Difference[],
): Pick<Fix, 'snippet' | 'edits'> & Pick<Restoration, 'at' | 'pins'> {
  const found = differences.map((difference) => restoration(context, object, difference));
  const edits = found[0]?.edits.length ? found.flatMap((each) => each?.edits ?? []) : [];
  return {
    at: found[0]?.at,
    pins: found.some((each) => each?.pins),
    snippet: [...new Set(found.flatMap((each) => each?.line ?? []))].join('\n') || undefined,
    edits: editable(uniqueBy(edits, (edit) => `${edit.file} ${edit.start}`)),
  };
}

export function revertFix(context: Context, object: PlanObject, difference: Difference): Fix {
  const attribute = formatPath(difference.path);
  const others = object.forcing.filter((other) => other !== difference && !other.unknown).slice(0, 8);
  const { snippet, edits, at, pins } = restoring(context, object, [difference, ...others]);
  const [edit] = edits ?? [];
  return {
    id: `revert:${edit ? `${edit.file}:${edit.start}:${edit.text}` : object.block}:${attribute}`,
    goal: 'take-back',
    title:
      isEmpty(difference.before) && !(context.plan.text && difference.before)
        ? `Leave ${code(attribute)} unset, as it was`
        : `Keep the old ${code(attribute)}`,
    cost: `You go without the change${edit && pins ? ', and the value is written out, so it no longer follows its expression' : ''}.${edit && at ? ` The edit is at ${code(`${at.file}:${at.line}`)}.` : ''}`,
    snippet,
    edits,
  };
}

export function adoptFix(context: Context, object: PlanObject, differences: readonly Difference[]): Fix {
  const { snippet, edits } = restoring(context, object, differences);
  return {
    id: `adopt:${object.address}`,
    title: `Write the object's real ${listOf(differences.map(({ path }) => formatPath(path)))} into the configuration`,
    cost: 'You accept the object as it is now. Check that this is what you want.',
    snippet,
    edits,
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

/** A `lifecycle` block cannot be added to a downloaded module. */
export function ignoreFixes(context: Context, object: PlanObject, differences: readonly Difference[]): Fix[] {
  const module = context.blockOf(object)?.module;
  if (module?.downloaded) return [];
  const forced = object.replacePaths;
  // The shorter of the two paths never reaches inside a sensitive value or a set.
  const paths = differences.map(({ path }): Path =>
    path.slice(0, forced.find((each) => overlaps(path, each))?.length ?? 1),
  );
  const names = [...new Set(paths.map(formatPath))];
  const list = names.join(', ');
  const repeated =
    object.keys.some((key) => key !== undefined) || (module && sharingIn(context).hasOtherCallers(module));
  const unencrypted = differences.some((each) => isEncryption(each) && !each.before && each.after);
  return [
    {
      id: `ignore:${object.block}:${list}`,
      title: `Ignore changes to ${listOf(names)} on ${code(object.block)}`,
      cost: `${unencrypted ? 'It stays unencrypted. ' : ''}A later, deliberate change will silently do nothing${repeated ? ', in every instance of the block' : ''}, and the configuration no longer says what is really there.`,
      snippet: `lifecycle {\n  ignore_changes = [${list}]\n}`,
      edits: editable(ignoreEdits(context, object, list)),
    },
  ];
}

export function steadyValueFix(object: PlanObject): Fix {
  return {
    id: `steady:${object.block}`,
    title: 'Use a value that is kept in state, such as one from `random_id` or `time_static`, or a fixed one',
    cost: 'One last replacement, unless the new value equals the present one.',
  };
}
