import type { FileEdit, Fix, Json } from '../../contract';
import type { Context } from '../context';
import { applyEdits } from '../edits';
import type { PlanObject } from '../objects';
import { childrenOf, type Expression } from '../source/expression';
import { childOf } from '../values';
import { appendToBlock, appendToFile, asWritten, editable, replaceSpan, textAt } from './editing';
import { sharingIn } from './sharing';

/** The blocks that carry an object's data across, and the argument by which the new object takes it. */
export interface Seed {
  blocks: string[];
  argument: string;
  value: string;
}

/** Arguments that no two objects of a type may share, the most telling first. */
export const UNIQUE_NAMES = [
  ...['filename', 'identifier', 'function_name', 'name', 'bucket', 'creation_token'],
  ...[
    'cluster_identifier',
    'replication_group_id',
    'cluster_id',
    'domain_name',
    'key_name',
    'dataset_id',
    'secret_id',
  ],
];

/** `cluster_identifier` names a cluster, but in the cluster's members it only refers to one. */
export function isNameOf(type: string, argument: string): boolean {
  const subject = /^(cluster|replication_group|domain|key|dataset|secret)_/.exec(argument)?.[1];
  return !subject || type.endsWith(`_${subject}`) || type.endsWith(`_${subject}_pair`);
}

function literalsIn(expression: Expression): Json[] {
  return expression.kind === 'literal' ? [expression.value] : childrenOf(expression).flatMap(literalsIn);
}

/** A digit is the one ending that every kind of name allows. */
function secondName(written: string): string {
  return /^"[^\n]*"$/.test(written) && !/" *[?:] /.test(written)
    ? `${written.slice(0, -1)}2"`
    : `"\${${written}}2"`;
}

/**
 * Takes the change back on an object, and adds a copy of its block that has the change. `seedFor` is given the
 * copy's own key, if it names one.
 */
export function secondObject(
  context: Context,
  object: PlanObject,
  revert: FileEdit[],
  seedFor: (key?: string) => Seed | undefined,
): Pick<Fix, 'edits' | 'snippet'> | undefined {
  const { sources, configuration, secrets } = context;
  const block = context.blockOf(object);
  const span = block?.body.span;
  if (!block || !span || object.keys.some((key) => key !== undefined)) return undefined;
  const { body, module } = block;
  const { type, name } = object.resource;
  // Other callers and other environments would get the second object too.
  const isShared = sharingIn(context).hasOtherCallers(module) || configuration.variables.unused.length > 0;
  const isOverridden = [...body.fields.values()].some((field) => field.span && field.span.file !== span.file);
  if (isShared || isOverridden || module.blocks.has(`${type}.${name}_new`)) return undefined;

  const changed = new Map<string, string>();
  for (const difference of object.forcing) {
    const [argument = '', deeper] = difference.path.map(String);
    const written = body.fields.get(argument);
    if (difference.unknown || deeper || secrets.hide(difference)) return undefined;
    const isRevertedHere = revert.some(
      ({ file, start }) => file === span.file && start >= span.start && start < span.end,
    );
    if (written && !isRevertedHere) changed.set(argument, asWritten(difference.after));
  }
  // A fix must not hold a secret, so the copy takes those from the old object.
  for (const [argument, written] of body.fields) {
    if (!secrets.appearIn(literalsIn(written))) continue;
    if (written.kind === 'blocks') return undefined;
    changed.set(argument, `${type}.${name}.${argument}`);
  }
  const current = (argument: string): string | undefined =>
    changed.get(argument) ?? (textAt(sources, body.fields.get(argument)?.span) || undefined);
  const unique = UNIQUE_NAMES.find((each) => body.fields.has(each) && isNameOf(type, each));
  if (unique && childOf(object.change.before, unique) === childOf(object.change.after, unique))
    changed.set(unique, secondName(current(unique) ?? ''));
  const seed = seedFor(current('kms_key_id'));
  if (seed && body.fields.has(seed.argument)) return undefined;

  const inCopy = [
    ...[...changed].flatMap(([argument, text]) => {
      const at = body.fields.get(argument)?.span;
      return at ? replaceSpan(at, text) : [];
    }),
    ...(seed ? appendToBlock(sources, body, `${seed.argument} = ${seed.value}`) : []),
  ].map((edit) => ({ ...edit, start: edit.start - span.start, end: edit.end - span.start }));
  const original = textAt(sources, span);
  const copy = (applyEdits(inCopy, () => original).get(span.file) ?? original).replace(
    /^[^{]*/,
    `resource "${type}" "${name}_new" `,
  );
  const snippet = [...(seed?.blocks ?? []), copy].join('\n\n');
  const edits = editable([...revert, appendToFile(sources, span.file, snippet)]);
  return edits && { edits, snippet: `# Take the change back on ${type}.${name}, and add:\n\n${snippet}` };
}
