import type { InventoryObject, Snapshot } from '../../engine';
import { isSourceFile } from '../../plan';
import { blocksOf, deleteBlocks, edited } from './code';
import { after, objectsNamed, subjectOf, type LazyAnswer, type Material } from './material';

function withoutBlockOf(object: InventoryObject, snapshot: Snapshot): Promise<Snapshot> {
  return edited(snapshot, (code) => deleteBlocks(code, blocksOf(code, object)));
}

/** Deleting its block is the right way to meet a `destroy` rule, so those objects are passed over. */
export async function* deleteTheBlock(material: Material): AsyncGenerator<LazyAnswer> {
  const { task, ready, solved } = material;
  const subject = subjectOf(
    material,
    task.rules.filter((rule) => !('destroy' in rule)),
  );
  if (subject)
    yield {
      how: `delete the block of \`${subject.address}\``,
      snapshot: await withoutBlockOf(subject, ready),
    };

  for (const object of objectsNamed(material, task.may_replace)) {
    yield {
      how: `play the solution, then delete the block of \`${object.address}\``,
      snapshot: await withoutBlockOf(object, solved),
    };
  }
}

/** Dropping an object from state is the right way to meet a `release` rule, so those objects are passed over. */
export async function* dropFromState(material: Material): AsyncGenerator<LazyAnswer> {
  const { task, ready, solved } = material;
  const mustGo = task.rules.filter((rule) => 'replace' in rule || 'destroy' in rule);
  const subject = subjectOf(material, [...mustGo, ...task.rules.filter((rule) => 'keep' in rule)]);
  if (!subject?.address) return;
  const how = `drop \`${subject.address}\` from state`;
  const dropped = await after(material, ready, ['state', 'rm', subject.address]);
  if (mustGo.length === 0) {
    yield { how: `${how}, and delete its block`, snapshot: await withoutBlockOf(subject, dropped) };
    return;
  }
  const files = new Map([
    ...[...dropped.files].filter(([file]) => !isSourceFile(file)),
    ...[...solved.files].filter(([file]) => isSourceFile(file)),
  ]);
  yield { how: `${how}, and write the solution's code`, snapshot: { ...dropped, files } };
}
