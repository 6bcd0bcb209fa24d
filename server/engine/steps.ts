import path from 'node:path';
import type { EngineName } from '../toolchain';
import {
  type Arguments,
  asksForHelp,
  flagValue,
  isOn,
  only,
  planArgumentsOf,
  readArguments,
} from './arguments';
import { asksForValue, oneThread, type Script, variableAskedFor } from './dialogue';
import { hasLedgerObjects } from './ledger';
import type { Snapshot } from './snapshot';
import type { Stage } from './stage';
import { wasCutShort } from './supervise';
import type { Invocation, Prompt, SavedPlan } from './types';
import { variablesMarked } from './configuration';
import type { Watched } from './watch';

export interface StepContext {
  engine: EngineName;
  stage: Stage;
  snapshot: Snapshot;
  invocation: Invocation;
  script: Script;
  stdin?: string;
  wantsPlanJson: boolean;
  thenPlan?: string[];
  mayPutOffJson(): boolean;
  /** Runs Terraform with its output going to the learner. */
  visibly(args: string[], stdin?: string): Promise<Watched>;
  print(text: string): void;
}

export interface StepsSoFar extends Watched {
  planJson?: string;
  /** Whether the plan was applied, in full or in part. */
  applied?: boolean;
  /** The plan that was made. With `planPath`, its file is in the workspace, and is yet to be read. */
  savedPlan?: SavedPlan;
  planPath?: string;
  prompt?: Prompt;
  isSettled?: boolean;
}

const applyFlags = [
  'backup',
  'compact-warnings',
  'json',
  'lock',
  'lock-timeout',
  'no-color',
  'parallelism',
  'state',
  'state-out',
];

function endedEarly({ ending, stoppedAt, diverged }: Watched): boolean {
  return wasCutShort(ending) || stoppedAt !== undefined || diverged === true;
}

/** Terraform reads a variable from the environment just as it reads one that it asked for. */
function answeredVariables({ script }: StepContext): Record<string, string> {
  return Object.fromEntries(
    script.answers.flatMap((answer) => {
      const name = variableAskedFor(answer);
      return name === undefined ? [] : [[`TF_VAR_${name}`, answer.line]];
    }),
  );
}

async function savedPlanOf(context: StepContext, parsed: Arguments): Promise<SavedPlan> {
  const { engine, stage, snapshot, invocation } = context;
  const variables = only(parsed, ['var', 'var-file']);
  // Ephemeral variables are left out of a plan file, so they have to be given again. So do all of
  // OpenTofu's flags, or it reads the values that they overrode and finds that those differ from the plan's.
  const repeatsVariables =
    variables.length > 0 &&
    (engine === 'tofu' || (await variablesMarked('ephemeral', snapshot.files, invocation.chdir)).length > 0);
  return {
    chdir: invocation.chdir,
    env: { ...invocation.env, ...answeredVariables(context) },
    args: [...only(parsed, applyFlags), ...(repeatsVariables ? variables : [])],
    file: stage.hiddenPlan.read()?.toString('base64') ?? '',
  };
}

/** Adds the plan's JSON. If `show` is stopped, that becomes the ending of the whole command. */
async function withJson({ stage }: StepContext, progress: StepsSoFar, planFile: string): Promise<StepsSoFar> {
  const shown = await stage.showJson(planFile);
  if (wasCutShort(shown)) return { ending: { ...shown, stdout: progress.ending.stdout } };
  if (shown.exitCode !== 0) return progress;
  const savedPlan = progress.savedPlan && { ...progress.savedPlan, json: shown.stdout };
  return { ...progress, planJson: shown.stdout, savedPlan };
}

async function plan(context: StepContext, parsed: Arguments): Promise<StepsSoFar> {
  const { stage, invocation } = context;
  const { args } = invocation;
  const ownFile = flagValue(parsed, 'out');
  const showsNow = context.wantsPlanJson && !ownFile && !context.mayPutOffJson();
  const isChained = showsNow && stage.hiddenPlan.chainShow();
  const [watched, isShowing] = await Promise.all([
    context.visibly(ownFile ? args : ['plan', `-out=${stage.hiddenPlan.path}`, ...args.slice(1)]),
    isChained || (showsNow && stage.hiddenPlan.expectShow()),
  ]);
  if (endedEarly(watched)) return watched;

  const { ending } = watched;
  const succeeded = ending.exitCode === 0 || (ending.exitCode === 2 && isOn(parsed, 'detailed-exitcode'));
  const planPath = ownFile && path.posix.join(invocation.chdir ?? '', ownFile);
  const progress: StepsSoFar = succeeded
    ? { ending, savedPlan: await savedPlanOf(context, parsed), planPath }
    : { ending };
  // A plan that ends in an error, as with prevent_destroy, is still written, and still worth explaining.
  const written = succeeded || (!ownFile && stage.hiddenPlan.read() !== undefined);
  const putOff = succeeded && !isShowing && context.mayPutOffJson();
  return context.wantsPlanJson && written && !putOff
    ? withJson(context, progress, ownFile || stage.hiddenPlan.path)
    : progress;
}

function needsJsonToApply({ wantsPlanJson, snapshot }: StepContext): boolean {
  return wantsPlanJson || hasLedgerObjects(snapshot);
}

async function applyFile(
  context: StepContext,
  args: string[],
  file: string,
  json?: string,
): Promise<StepsSoFar> {
  let planJson = json;
  if (planJson === undefined && needsJsonToApply(context)) {
    const shown = await context.stage.showJson(file);
    if (wasCutShort(shown)) return { ending: { ...shown, stdout: '' } };
    if (shown.exitCode === 0) planJson = shown.stdout;
  }
  return { ...(await context.visibly(args)), planJson, applied: true };
}

/** Gives `thenPlan` a head start beside the apply. Where it cannot have one, it is left to the caller. */
async function thenPlanning(
  { stage, thenPlan }: StepContext,
  applying: Promise<StepsSoFar>,
): Promise<StepsSoFar> {
  if (!thenPlan || !stage.plansQuietly) return applying;
  const unwanted = new AbortController();
  const args = [...thenPlan, '-detailed-exitcode', '-input=false'];
  const held = stage.startAhead((settings) => stage.terraform(args, { settings, signal: unwanted.signal }));
  const [outcome] = await Promise.allSettled([applying]);
  if (outcome.status === 'rejected' || outcome.value.ending.exitCode !== 0) unwanted.abort();
  const planned = await (await held)?.();
  return { ...(await applying), isSettled: planned?.exitCode === 0 && !wasCutShort(planned) };
}

export async function performOnSaved(context: StepContext, saved: SavedPlan): Promise<StepsSoFar> {
  const { stage, invocation } = context;
  const file = stage.hiddenPlan.path;
  stage.hiddenPlan.write(Buffer.from(saved.file, 'base64'));
  if (invocation.args[0] === 'apply')
    return thenPlanning(context, applyFile(context, [...invocation.args, file], file, saved.json));
  const ending = await stage.showJson(file);
  return { ending, planJson: ending.exitCode === 0 ? ending.stdout : undefined };
}

/** An apply gives no JSON of its own plan, so the same plan is made once more, out of sight. */
async function foresee(context: StepContext, parsed: Arguments): Promise<StepsSoFar> {
  const { stage, stdin } = context;
  // The apply itself waits for a remote lock, and says who holds it.
  const unlocked = stage.hasRemoteState ? ['-lock=false'] : [];
  const planning = stage.terraform(
    [...planArgumentsOf(parsed), ...unlocked, `-out=${stage.hiddenPlan.path}`],
    {
      env: {
        ...answeredVariables(context),
        ...(stdin === undefined ? { TF_INPUT: '0' } : oneThread),
        TF_LOG: '',
        TF_LOG_CORE: '',
        TF_LOG_PROVIDER: '',
      },
      stdin,
    },
  );
  const [ending] = await Promise.all([planning, stage.hiddenPlan.expectShow()]);
  if (wasCutShort(ending) || stage.hiddenPlan.read() === undefined)
    return { ending: { ...ending, stdout: '' } };
  const savedPlan = ending.exitCode === 0 ? await savedPlanOf(context, parsed) : undefined;
  return withJson(context, { ending, savedPlan }, stage.hiddenPlan.path);
}

/** Shows the plan first, since a person is waiting to read it. Nothing is changed unless they approve. */
async function applyAndAsk(context: StepContext, parsed: Arguments): Promise<StepsSoFar> {
  const watched = await context.visibly(context.invocation.args);
  const { ending, stoppedAt, diverged } = watched;
  if (wasCutShort(ending) || diverged || (stoppedAt && asksForValue(stoppedAt.question))) return watched;
  const foreseen = await foresee(context, parsed);
  if (wasCutShort(foreseen.ending)) return { ...watched, ending: foreseen.ending };
  return { ...watched, planJson: foreseen.planJson, savedPlan: stoppedAt && foreseen.savedPlan };
}

async function applyUnasked(context: StepContext, parsed: Arguments): Promise<StepsSoFar> {
  const foreseen = needsJsonToApply(context) ? await foresee(context, parsed) : undefined;
  if (foreseen && wasCutShort(foreseen.ending)) return foreseen;
  const watched = await context.visibly(context.invocation.args);
  return watched.stoppedAt ? watched : { ...watched, planJson: foreseen?.planJson, applied: true };
}

/** Runs an apply again with the answer to its question. The plan that was shown is already known. */
export async function performAnswered(context: StepContext, { json }: SavedPlan): Promise<StepsSoFar> {
  return { ...(await context.visibly(context.invocation.args)), planJson: json, applied: true };
}

/** Opens a console by running it with no input, which is enough to show whether it can start. */
async function openConsole(context: StepContext): Promise<StepsSoFar> {
  const { chdir, env, args } = context.invocation;
  const { ending } = await context.visibly(args, '');
  if (ending.exitCode !== 0 || wasCutShort(ending)) return { ending };
  context.print('Type an expression, or "exit" to leave.\n');
  return { ending, prompt: { kind: 'console', label: '> ', chdir, env, args } };
}

export async function perform(context: StepContext): Promise<StepsSoFar> {
  const { invocation, script, stdin } = context;
  const { args } = invocation;
  const parsed = readArguments(args);
  const { subcommand, operands } = parsed;

  if (asksForHelp(args)) return context.visibly(args);
  if (subcommand === 'plan') return plan(context, parsed);
  if (subcommand === 'console' && stdin === undefined) return openConsole(context);
  if (subcommand === 'apply' && operands[0] !== undefined) return applyFile(context, args, operands[0]);
  if (subcommand !== 'apply' && subcommand !== 'destroy') return context.visibly(args);

  // Terraform refuses these, though the unseen plan would take them.
  const refused =
    operands.length > 0 ||
    only(parsed, ['out', 'detailed-exitcode', 'generate-config-out']).length > 0 ||
    (isOn(parsed, 'json') && !isOn(parsed, 'auto-approve'));
  if (refused) return context.visibly(args);
  const unasked = isOn(parsed, 'auto-approve') || stdin !== undefined || script.approval !== undefined;
  return unasked ? applyUnasked(context, parsed) : applyAndAsk(context, parsed);
}
