import { afterAll } from 'vitest';
import { createEngine, type Snapshot } from '../../engine';
import { toolchain } from '../../engine/testing/workspaces';
import { rehearse, type RehearsalInput } from '../rehearse';
import { runnerOn } from '../runner';

export const engine = createEngine({ toolchain });
afterAll(() => engine.close());

/** Rehearses a plan with the files that it was made from. Its state and its cloud are not passed on. */
export function rehearsed(real: { json: string; snapshot: Snapshot }, input: Partial<RehearsalInput> = {}) {
  return rehearse(
    { original: Buffer.from(real.json), files: real.snapshot.files, ...input },
    runnerOn(engine),
  );
}

export function everythingIn({ files, cloud, record }: Snapshot) {
  return [...files.values(), JSON.stringify({ cloud, record })].join('\n');
}

export function edited(files: Snapshot['files'], name: string, from: string, to: string) {
  return new Map(files).set(name, Buffer.from(String(files.get(name)).replace(from, to)));
}
