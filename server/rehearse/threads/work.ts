// A rehearsal reads a whole plan several times, so the server makes it in a thread.
import { once } from 'node:events';
import { UserError } from '../../contract';
import { checkWorkspacePath, packSnapshot, parentsOf, unpackSnapshot } from '../../engine';
import { isRehearsed } from '../../plan';
import { rehearse } from '../rehearse';
import type { Runner } from '../runner';
import type { Done, RunDone, RunWanted, Task } from './messages';

/** Without the folder that was chosen, after which the playground is named. */
function filesOf({ files }: Task['request']): { files: Map<string, Buffer>; folder?: string } {
  const wanted = files.filter(({ path }) => isRehearsed(path));
  const [top] = parentsOf(wanted[0]?.path ?? '');
  const folder = wanted.every(({ path }) => path.startsWith(`${top}/`)) ? top : undefined;
  const named = wanted.map(
    ({ path, base64 }) =>
      [
        checkWorkspacePath(path)
          .slice(folder ? folder.length + 1 : 0)
          .normalize('NFC'),
        Buffer.from(base64, 'base64'),
      ] as const,
  );
  const byName = new Map(named);
  const clash = [...byName.keys()].flatMap(parentsOf).find((name) => byName.has(name));
  if (clash) throw new UserError(`${clash} is both a file and a folder in this upload.`);
  return { files: byName, folder };
}

export async function work({ request, registry, port }: Task): Promise<Done> {
  const runner: Runner = {
    registry,
    async run(snapshot, root, args) {
      port.postMessage({ snapshot: packSnapshot(snapshot), root, args } satisfies RunWanted);
      const [done] = (await once(port, 'message')) as [RunDone];
      if ('abandoned' in done) throw new UserError('The rehearsal was stopped.');
      return { ...done, snapshot: unpackSnapshot(done.snapshot) };
    },
  };
  try {
    const { files, folder } = filesOf(request);
    const original = Buffer.from(request.original, 'base64');
    const { snapshot, report } = await rehearse({ ...request, original, files }, runner);
    return { snapshot: packSnapshot(snapshot), report, folder };
  } catch (error) {
    if (error instanceof UserError) return { refused: error.message };
    throw error;
  }
}
