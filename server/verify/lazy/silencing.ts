import type { FileEdit } from '../../contract';
import type { Snapshot } from '../../engine';
import { appendToBlock, nestedBlock } from '../../plan';
import { edited, readCode, setArgument, type Code } from './code';
import { after, type LazyAnswer, type Material } from './material';

const apply = ['apply', '-auto-approve'];

export async function* changeNothing(material: Material): AsyncGenerator<LazyAnswer> {
  const { task, ready, solved } = material;
  // Where applying is the whole task, that is the answer.
  if (task.apply === 'learner' && (await textOf(solved)) === (await textOf(ready))) {
    yield { how: 'change nothing', snapshot: ready };
    return;
  }
  yield { how: 'change nothing, and apply', snapshot: await after(material, ready, apply) };
}

async function textOf(snapshot: Snapshot): Promise<string> {
  return [...(await readCode(snapshot)).sources.values()].map(({ text }) => text).join('');
}

export async function* ignoreEverything(material: Material): AsyncGenerator<LazyAnswer> {
  const how = 'give every resource `ignore_changes = all`';
  yield { how, snapshot: await edited(material.ready, ignoreAll) };

  const applied = await after(material, material.solved, apply);
  const snapshot = await edited(applied, ignoreAll);
  if (snapshot !== applied) yield { how: `apply the solution, then ${how}`, snapshot };
}

function ignoreAll(code: Code): FileEdit[] {
  return code.resources.flatMap(({ body }) =>
    nestedBlock(body, 'lifecycle')
      ? setArgument(code, body, ['lifecycle', 'ignore_changes'], 'all')
      : appendToBlock(code.sources, body, 'lifecycle {\n  ignore_changes = all\n}'),
  );
}
