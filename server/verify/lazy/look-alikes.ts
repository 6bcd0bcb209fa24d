import type { FileEdit } from '../../contract';
import type { InventoryObject } from '../../engine';
import { replaceSpan, textAt } from '../../plan';
import { blocksOf, copyOf, edited, mentions, readCode, type Block, type Code } from './code';
import { subjectOf, type LazyAnswer, type Material } from './material';

export async function* lookAlike(material: Material): AsyncGenerator<LazyAnswer> {
  const [before, solution] = await Promise.all([readCode(material.ready), readCode(material.solved)]);
  yield* besideTheOriginal(material, before, solution);
  yield* onACopy(material, before, solution);
}

function twinIn(code: Code, block: Block): Block | undefined {
  return code.resources.find(({ folder, name }) => folder === block.folder && name === block.name);
}

function addAfter({ span }: Block, text: string): FileEdit {
  return replaceSpan({ ...span, start: span.end }, `\n\n${text}`);
}

/** Leaves the object alone, and adds a second one that is as the solution has it. */
async function* besideTheOriginal(
  material: Material,
  before: Code,
  solution: Code,
): AsyncGenerator<LazyAnswer> {
  const subject = subjectOf(material, material.task.rules);
  const [original] = subject ? blocksOf(before, subject) : [];
  if (!subject || !original) return;
  const [model] = blocksOf(solution, subject).filter(({ folder }) => folder === original.folder);
  const [code, block] = model ? [solution, model] : [before, original];
  const label = `${block.labels[1]}${twinIn(before, block) ? '_copy' : ''}`;
  const copy = copyOf(block, label, anotherName(code, block, subject));
  yield {
    how: `leave \`${subject.address}\` alone, and add a copy of it`,
    snapshot: await edited(material.ready, () => [addAfter(original, copy)]),
  };
}

/** The cloud would refuse a second object of the same name before any rule had seen it. */
function anotherName(code: Code, { body }: Block, { attributes, name }: InventoryObject): FileEdit[] {
  return [...body.fields].flatMap(([argument, { span }]) =>
    span && attributes[argument] === name
      ? [replaceSpan(span, `format("%s2", ${textAt(code.sources, span)})`)]
      : [],
  );
}

/** Plays the solution, but builds on a copy of something that was there, such as a second network. */
async function* onACopy(material: Material, before: Code, solution: Code): AsyncGenerator<LazyAnswer> {
  const changed = solution.resources.filter((block) => twinIn(before, block)?.text !== block.text);
  for (const original of solution.resources.filter((block) => !changed.includes(block))) {
    const uses = changed
      .filter(({ folder }) => folder === original.folder)
      .flatMap(({ body }) => mentions(solution, body, original.name));
    if (uses.length === 0) continue;
    yield {
      how: `play the solution on a copy of \`${original.name}\``,
      snapshot: await edited(material.solved, () => [
        ...uses.map((span) => replaceSpan(span, `${original.name}_copy`)),
        addAfter(original, copyOf(original, `${original.labels[1]}_copy`)),
      ]),
    };
  }
}
