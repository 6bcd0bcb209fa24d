import { availableParallelism } from 'node:os';
import { isFolder, runBuiltin } from './builtins';
import { defaultLimits } from './limits';
import { nameClash } from './name-clash';
import { parseCommand } from './parse-command';
import { FairQueue } from './queue';
import { resume } from './resume';
import { commandOn, type Job, runTerraform } from './run-terraform';
import { Scratch } from './scratch';
import { type Files, parentsOf, type Snapshot } from './snapshot';
import type { Machinery } from './stage';
import { Transcript } from './transcript';
import type {
  Command,
  Engine,
  EngineOptions,
  RunOptions,
  RunResult,
  SavedPlan,
  TerraformCommand,
} from './types';
import { WarmProviders } from './warm-providers';

function refuseBadRedirect(files: Files, command: Command): Command {
  const path = command.kind === 'terraform' ? command.redirect?.path : undefined;
  if (path === undefined) return command;
  const message =
    isFolder(files, path) || parentsOf(path).some((parent) => files.has(parent))
      ? `${path} cannot be written: a file and a folder cannot share a name.`
      : nameClash([...files.keys(), path], files);
  return message === undefined ? command : { kind: 'invalid', message };
}

function printOnly(snapshot: Snapshot, options: RunOptions, output: string, exitCode: number): RunResult {
  const transcript = new Transcript(options);
  transcript.print(output, exitCode === 0);
  return transcript.result('exited', exitCode, snapshot);
}

type Work = (job: Omit<Job, 'command'>) => Promise<RunResult>;

export function createEngine({ toolchain, ...settings }: EngineOptions): Engine {
  const limits = { ...defaultLimits, ...settings.limits };
  // A run spends part of its time waiting on this process, so one more than the cores keeps them busy.
  const queue = new FairQueue(settings.concurrency ?? availableParallelism() + 1, limits);
  const scratch = new Scratch();
  const warmProviders = new WarmProviders(toolchain, limits, scratch);
  const machinery: Machinery = { toolchain, limits, scratch, warmProviders };
  const active = new Map<AbortController, Promise<RunResult>>();
  let closed = false;

  async function takeTurn(snapshot: Snapshot, options: RunOptions, work: Work): Promise<RunResult> {
    const transcript = new Transcript(options);
    const release = await queue.acquire(options);
    if (!release) return transcript.result('cancelled', 130, snapshot);
    try {
      return await work({ snapshot, options, transcript, isBusy: () => queue.isBusy });
    } finally {
      release();
    }
  }

  async function submit(snapshot: Snapshot, options: RunOptions, work: Work): Promise<RunResult> {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    if (closed || options.signal?.aborted) abort();
    options.signal?.addEventListener('abort', abort);
    const result = takeTurn(snapshot, { ...options, signal: controller.signal }, work);
    active.set(controller, result);
    try {
      return await result;
    } finally {
      active.delete(controller);
      options.signal?.removeEventListener('abort', abort);
    }
  }

  function runCommand(
    snapshot: Snapshot,
    command: TerraformCommand,
    options: RunOptions,
    plan?: SavedPlan,
  ): Promise<RunResult> {
    return submit(snapshot, options, (job) => runTerraform(machinery, { ...job, command, plan }));
  }

  return {
    toolchain,
    limits,

    async run(snapshot, input, options = {}) {
      const command = refuseBadRedirect(snapshot.files, parseCommand(input));
      if (command.kind === 'terraform') return runCommand(snapshot, command, options);
      const { output, exitCode } = runBuiltin(snapshot.files, command, limits.outputBytes);
      return printOnly(snapshot, options, output, exitCode);
    },

    apply: (snapshot, plan, options = {}) =>
      runCommand(snapshot, commandOn(plan, ['apply', ...plan.args]), options, plan),

    show: (snapshot, plan, options = {}) => runCommand(snapshot, commandOn(plan, ['show']), options, plan),

    async answer(snapshot, prompt, line, options = {}) {
      if (prompt.kind !== 'console')
        return submit(snapshot, options, (job) => resume(machinery, job, prompt, line));
      const text = line.trim();
      if (text === 'exit') return printOnly(snapshot, options, '', 0);
      if (text === '') return { ...printOnly(snapshot, options, '', 0), prompt };
      const result = await runCommand(
        snapshot,
        { ...commandOn(prompt, prompt.args), stdin: `${text}\n` },
        options,
      );
      return result.outcome === 'cancelled' ? result : { ...result, prompt };
    },

    async close() {
      closed = true;
      for (const controller of active.keys()) controller.abort();
      await Promise.allSettled(active.values());
      await warmProviders.close();
      scratch.close();
    },
  };
}
