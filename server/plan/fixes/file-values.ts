import type { FileEdit, Fix } from '../../contract';
import { decoded, differsInLineEndings } from '../causes/describe';
import type { Context } from '../context';
import { childrenOf, type Span } from '../source/expression';
import type { Origin } from '../trace';
import { textsOf, type Difference } from '../values';
import { code } from '../words';
import { editable, replaceSpan, textAt } from './editing';
import { isFileRead } from './old-value';

const MOST_LINES = 300;
const GIT_RULE = `None. A rule in ${code('.gitattributes')} keeps Git from changing them again.`;

function gainedReturns(difference: Difference): boolean {
  return differsInLineEndings(difference) && !decoded(textsOf(difference.before).join('')).includes('\r');
}

function withoutReturns({ sources }: Context, file: string): FileEdit[] | undefined {
  const returns = [...(sources.get(file)?.text ?? '').matchAll(/\r(?=\n)/g)];
  const edits = returns.map(({ index }) => ({ file, start: index, end: index + 1, text: '' }));
  return edits.length <= MOST_LINES ? editable(edits) : undefined;
}

/** The fixes for a value that is read from a file, or that takes its line endings from the file it is written in. */
export function fileFixes(
  context: Context,
  origins: readonly Origin[],
  difference: Difference,
  writtenAt: Span | undefined,
): Fix[] {
  const { sources } = context;
  const goal = 'take-back';
  const read = origins.find(isFileRead);
  if (!read) {
    if (!writtenAt || !gainedReturns(difference) || !textAt(sources, writtenAt).includes('\r')) return [];
    const { file } = writtenAt;
    const title = `Restore the line endings of ${code(file)}`;
    return [
      { id: `line-endings:${file}`, title, cost: GIT_RULE, goal, edits: withoutReturns(context, file) },
    ];
  }
  const written = textAt(sources, childrenOf(read.expression)[0]?.span);
  const file = code(written.replace(/^"(\$\{path\.\w+\}\/)?|"$/g, ''));
  if (!differsInLineEndings(difference)) {
    const title = `Take back the change to ${file}, or to the values that go into it`;
    return [{ id: `restore-file:${written}`, title, cost: 'You go without the change.', goal }];
  }
  const restore: Fix = {
    id: `line-endings:${written}`,
    title: `Restore the line endings of ${file}`,
    cost: GIT_RULE,
    goal,
  };
  const { span } = read.expression;
  if (!span || !gainedReturns(difference)) return [restore];
  const strip: Fix = {
    id: `strip-returns:${span.file}:${span.start}`,
    title: `Make the line endings of ${file} not matter, with ${code('replace()')}`,
    cost: 'None, unless some object was made from this file with Windows line endings.',
    goal: 'get-through',
    edits: editable([
      replaceSpan({ ...span, end: span.start }, 'replace('),
      replaceSpan({ ...span, start: span.end }, String.raw`, "\r\n", "\n")`),
    ]),
  };
  return [restore, strip];
}
