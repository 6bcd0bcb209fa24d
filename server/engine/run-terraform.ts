import { messageOf } from '../contract';
import { readArguments } from './arguments';
import { sourceAndStateText } from './configuration';
import { fileTimesAfter } from './file-times';
import { readFiles } from './file-tree';
import { describeLimit } from './limits';
import { adviceFor } from './notices';
import type { BroughtModules } from './own-code/brought';
import { promptOf } from './prompts';
import { recordAfter } from './record';
import { type Files, parentsOf, type Snapshot } from './snapshot';
import { type Machinery, Stage } from './stage';
import { statePath } from './state';
import { perform, performAnswered, performOnSaved, type StepsSoFar, type StepContext } from './steps';
import type { Ending } from './supervise';
import type { Transcript } from './transcript';
import type { Answer, Invocation, Prompt, RunOptions, RunResult, SavedPlan, TerraformCommand } from './types';
import { watch, type Watched } from './watch';

export interface Job {
  snapshot: Snapshot;
  command: TerraformCommand;
  /** A plan to apply or show, in place of running the command's own arguments. */
  plan?: SavedPlan;
  /** The answers to the questions that the command has asked so far. */
  answers?: Answer[];
  /** The plan that the last of them was about. */
  shown?: SavedPlan;
  brought?: BroughtModules;
  options: RunOptions;
  transcript: Transcript;
  /** Whether many other commands are waiting. */
  isBusy: () => boolean;
}

export function commandOn({ chdir, env }: Invocation, args: string[]): TerraformCommand {
  return { kind: 'terraform', chdir, env, args };
}

const diskFull = 'The disk is full. Free some space and try again.';
const unchanged = 'Your files, state and cloud are as they were before the command.';

/** Undefined when the command reads something that the workspace's text does not show. */
export function typesInUse(files: Files, args: string[], plan?: SavedPlan): string | undefined {
  const { subcommand, operands, flags } = readArguments(args);
  const readsPlanFile = plan
    ? subcommand === 'apply' && plan.json === undefined
    : ['apply', 'show'].includes(subcommand) && operands.length > 0;
  const readsOtherFile =
    subcommand === 'state push' || flags.some(({ name }) => name === 'state' || name === 'plan');
  if (readsPlanFile || readsOtherFile || subcommand === 'providers schema') return undefined;
  return [sourceAndStateText(files, statePath(files)), ...args, plan?.json].join('\n');
}

function contextOf(machinery: Machinery, stage: Stage, job: Job): StepContext {
  const { snapshot, command, answers = [], options, transcript, isBusy } = job;
  const script = { answers, approval: options.approval };
  const redirected = command.redirect !== undefined;
  const audience = { transcript, script, redirected, color: (options.color ?? false) && !redirected };
  const piped = command.stdin ?? options.stdin;
  return {
    engine: machinery.toolchain.engine,
    stage,
    snapshot,
    invocation: command,
    script,
    stdin: piped,
    wantsPlanJson: options.planJson !== false,
    thenPlan: options.thenPlan,
    mayPutOffJson: () => options.planJson === 'unless-busy' && isBusy(),
    print: (text) => transcript.print(text),
    visibly: (args, stdin = piped) => watch(machinery, stage, args, { ...audience, stdin }),
  };
}

/** The result for a run whose folder cannot be trusted to agree with its cloud, and is thrown away. */
function discarded(
  { limits }: Machinery,
  { snapshot, transcript }: Job,
  ending: Ending,
): RunResult | undefined {
  if (ending.limit) {
    transcript.notice(`Stopped at ${describeLimit(ending.limit, limits)}. ${unchanged}`);
    return transcript.result('limit', 1, snapshot);
  }
  if (ending.killed && ending.interrupted) {
    transcript.notice(`Cancelled. ${unchanged}`);
    return transcript.result('cancelled', 130, snapshot);
  }
  // Terraform may have changed the cloud, and then failed to write the state.
  if (ending.exitCode !== 0 && /no space left\s+on device/.test(ending.stderr)) {
    transcript.notice(`${diskFull} ${unchanged}`);
    return transcript.result('fault', ending.exitCode, snapshot);
  }
  if (ending.killed || /^(bwrap|prlimit): /.test(ending.stderr)) {
    const what = ending.killed
      ? 'Terraform was killed before it could finish.'
      : 'The jail could not start. Run "planlab doctor".';
    transcript.notice(`${what} ${unchanged}`);
    return transcript.result('fault', ending.exitCode, snapshot);
  }
  return undefined;
}

function writeRedirect(
  files: Files,
  { path, append }: NonNullable<TerraformCommand['redirect']>,
  text: string,
): void {
  const earlier = (append ? files.get(path) : undefined) ?? Buffer.alloc(0);
  for (const parent of parentsOf(path)) files.delete(`${parent}/`);
  files.set(path, Buffer.concat([earlier, Buffer.from(text)]));
}

function planFileOf(saved: SavedPlan | undefined): Buffer | undefined {
  return saved && Buffer.from(saved.file, 'base64');
}

async function conclude(
  machinery: Machinery,
  stage: Stage,
  job: Job,
  progress: StepsSoFar,
): Promise<RunResult> {
  const { snapshot: before, command, transcript } = job;
  const { ending, planJson, prompt, planPath, isSettled } = progress;
  const cloud = await stage.finish();
  const files = readFiles(stage.workspace, before.files);
  if (command.redirect) writeRedirect(files, command.redirect, ending.stdout);
  const after = { ...before, files, cloud };
  const succeeded = ending.exitCode === 0;
  const ownFile = planPath && files.get(planPath)?.toString('base64');
  const savedPlan = progress.savedPlan && { ...progress.savedPlan, ...(ownFile && { file: ownFile }) };
  const noted = await recordAfter(before, after, {
    ...command,
    succeeded,
    appliedPlan: progress.applied ? planJson : undefined,
    planFile: planFileOf(savedPlan ?? job.plan),
  });
  const record = { ...noted, ...fileTimesAfter(stage.workspace, before, files) };

  for (const notice of stage.standInNotices) transcript.notice(notice);
  if (!succeeded) {
    for (const advice of adviceFor(ending.stderr, command.args, machinery.toolchain, cloud.playground))
      transcript.notice(advice);
  }
  return {
    ...transcript.result(ending.interrupted ? 'cancelled' : 'exited', ending.exitCode, { ...after, record }),
    ...(planJson !== undefined && { planJson }),
    ...(savedPlan && { savedPlan }),
    ...(prompt && { prompt }),
    ...(isSettled && { isSettled }),
  };
}

function describeFault(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOSPC' || code === 'EDQUOT') return diskFull;
  return `The command could not run: ${messageOf(error).replace(/\.$/, '')}. "planlab doctor" checks the tools.`;
}

/** The command will be run again with the answer, so nothing that it has done so far is kept. */
async function waiting(
  { snapshot, command, transcript }: Job,
  { planJson, savedPlan }: StepsSoFar,
  prompt: Prompt,
): Promise<RunResult> {
  const planFile = planFileOf(savedPlan);
  const record = await recordAfter(snapshot, snapshot, { ...command, succeeded: false, planFile });
  return {
    ...transcript.result('exited', 0, { ...snapshot, record }),
    ...(planJson !== undefined && { planJson }),
    prompt,
  };
}

function performJob(context: StepContext, { plan, shown }: Job): Promise<StepsSoFar> {
  if (plan) return performOnSaved(context, plan);
  return shown ? performAnswered(context, shown) : perform(context);
}

/** Unpacks the snapshot, runs the command's Terraform processes, and reads the next snapshot back. */
export async function runTerraform(
  machinery: Machinery,
  job: Job,
): Promise<RunResult & Pick<Watched, 'diverged'>> {
  const { snapshot, command, plan, options, transcript } = job;
  let stage: Stage | undefined;
  try {
    const mentionedIn = typesInUse(snapshot.files, command.args, plan);
    stage = new Stage(machinery, {
      snapshot,
      invocation: command,
      mentionedIn,
      savedPlan: plan?.file,
      signal: options.signal,
      unasked: options.priority === 'background',
      brought: job.brought,
      say: (notice) => job.answers ?? transcript.notice(notice),
    });
    await stage.open();
    if (options.signal?.aborted) return transcript.result('cancelled', 130, snapshot);
    for (const problem of stage.problems) transcript.notice(problem);
    if (stage.problems.length > 0) return transcript.result('exited', 1, snapshot);
    const context = contextOf(machinery, stage, job);
    const progress = await performJob(context, job);
    const { ending, stoppedAt, diverged } = progress;
    const thrownAway = discarded(machinery, job, ending);
    if (thrownAway) return thrownAway;
    if (ending.interrupted && (stoppedAt || diverged)) return transcript.result('cancelled', 130, snapshot);
    if (diverged) return { ...transcript.result('exited', 1, snapshot), diverged };
    const prompt = await promptOf(context, progress);
    return await (prompt ? waiting(job, progress, prompt) : conclude(machinery, stage, job, progress));
  } catch (error) {
    transcript.notice(`${describeFault(error)} ${unchanged}`);
    return transcript.result('fault', 1, snapshot);
  } finally {
    await stage?.dispose();
  }
}
