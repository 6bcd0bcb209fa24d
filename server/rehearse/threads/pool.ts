import { MessageChannel } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { type NewRehearsalRequest, UserError } from '../../contract';
import { packSnapshot, unpackSnapshot } from '../../engine';
import type { Rehearsal } from '../rehearse';
import type { Runner } from '../runner';
import type { Done, RunDone, RunWanted, Task } from './messages';

export async function startPool(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  // The build writes rehearse-work.js beside the bundle.
  const file = import.meta.url.endsWith('.ts') ? './work-from-source.js' : './rehearse-work.js';
  return new Piscina({
    filename: new URL(file, import.meta.url).href,
    name: 'work',
    minThreads: 0,
    maxThreads: 2,
    // A rehearsal mostly waits for Terraform, and its thread must hear the answer meanwhile.
    concurrentTasksPerWorker: 4,
    atomics: 'disabled',
    idleTimeout: 10_000,
  });
}

/** Terraform still runs from this thread, through the engine's one queue. */
export async function rehearseInThread(
  pool: Piscina,
  request: NewRehearsalRequest,
  runner: Runner,
): Promise<Rehearsal & { folder?: string }> {
  const { port1: here, port2: port } = new MessageChannel();
  let failure: { error: unknown } | undefined;
  async function run({ snapshot, root, args }: RunWanted): Promise<RunDone> {
    try {
      const trial = await runner.run(unpackSnapshot(snapshot), root, args);
      return { ...trial, snapshot: packSnapshot(trial.snapshot) };
    } catch (error) {
      failure = { error };
      return { abandoned: true };
    }
  }
  here.on('message', (wanted: RunWanted) => void run(wanted).then((done) => here.postMessage(done)));
  try {
    const task: Task = { request, registry: runner.registry, port };
    const done = (await pool.run(task, { transferList: [port] })) as Done;
    if (failure) throw failure.error;
    if ('refused' in done) throw new UserError(done.refused);
    return { ...done, snapshot: unpackSnapshot(done.snapshot) };
  } finally {
    here.close();
  }
}
