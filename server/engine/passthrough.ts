import { realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../contract';
import { asksForHelp, isOn, pathFlags, planArgumentsOf, readArguments, takeChdir } from './arguments';
import { hasSandboxFile, keptInFolder, readSandboxFile } from './folder';
import { canSee, findReach, type Reach, seenFromTop } from './folder-reach';
import { readRunFiles, recordInFolder } from './folder-run';
import { isInLedger } from './identity';
import { hasLedgerObjects } from './ledger';
import { describeLimit } from './limits';
import { adviceFor, formatNotice } from './notices';
import { withValues } from './run-context';
import { typesInUse } from './run-terraform';
import { isAllowedVariable, withExtraArguments } from './shell/variables';
import type { Snapshot } from './snapshot';
import { type Machinery, Stage } from './stage';
import { allStatePaths, parseState } from './state';
import { contextOf } from './stored-context';
import type { Engine, FolderCommand, FolderListeners, Invocation } from './types';
import { resolveInWorkspace } from './workspace-path';

type PassthroughOptions = FolderCommand & FolderListeners;

/** The folder has another name in the jail, so paths into it are made relative, and others are refused. */
function localise(typed: string, root: string, chdir = '', reach?: Reach): string {
  const from = path.resolve(root, chdir);
  const target = path.resolve(from, typed);
  const portable = (name: string): string => name.replaceAll(path.sep, '/');
  const isShown = reach && canSee(reach, path.resolve(realpathSync(root), chdir, typed));
  if (!isShown && resolveInWorkspace(portable(path.relative(root, target))) === undefined) {
    throw new UserError(
      `${typed} is outside ${root}, and Terraform can reach only what is inside that folder.`,
    );
  }
  return path.isAbsolute(typed) ? portable(path.relative(from, target)) || '.' : typed;
}

/** A task's folder is graded by itself, so only the user's own code may reach above its folder. */
async function readCommand(
  { folder, args: typedArgs, env = {} }: PassthroughOptions,
  isOwnCode: boolean,
  root?: string,
): Promise<{ invocation: Invocation; reach?: Reach }> {
  const { chdir: typedChdir = root || undefined, args: ownArgs } = takeChdir(typedArgs);
  const allowed = Object.entries(env).flatMap(([name, value]) =>
    isAllowedVariable(name) && value !== undefined ? [[name, value] as const] : [],
  );
  const { args: rest, env: variables } = withExtraArguments({
    args: ownArgs,
    env: Object.fromEntries(allowed),
  });
  const chdir = typedChdir && resolveInWorkspace(localise(typedChdir, folder));
  const { subcommand, flags, operands } = readArguments(rest);
  const varFiles = flags.flatMap(({ name, value }) => (name === 'var-file' && value) || []);
  const reach = isOwnCode && subcommand !== 'fmt' ? await findReach(folder, chdir, varFiles) : undefined;
  const takesFile = ['apply', 'show', 'fmt', 'state push'].includes(subcommand);
  const args = [
    ...rest.slice(0, subcommand.split(' ').length),
    ...flags.flatMap(({ name, value, words }) =>
      pathFlags.includes(name) && value
        ? [`-${name}=${localise(value, folder, chdir, name === 'var-file' ? reach : undefined)}`]
        : words,
    ),
    ...operands.map((operand) => (takesFile ? localise(operand, folder, chdir) : operand)),
  ];
  return { invocation: { args, chdir, env: variables }, reach };
}

/** A refresh against the empty sandbox would drop every real object from the state of a real project. */
function refuseForeignState(folder: string, before: Snapshot, args: string[]): void {
  if (!['apply', 'destroy', 'refresh'].includes(args[0] ?? '') || asksForHelp(args) || hasSandboxFile(folder))
    return;
  const foreign = allStatePaths(before).find(
    (name) => !parseState(before.files.get(name)).instances.every(isInLedger),
  );
  if (foreign === undefined) return;
  throw new UserError(
    `${foreign} lists cloud objects that were not made in Planlab, and "${args[0]}" would erase them from it. ` +
      'Work in a copy of the folder that has no state.',
  );
}

/** What an apply is about to do. The ledger cannot tell from state alone that an object was replaced. */
async function foreseePlan(stage: Stage, before: Snapshot, args: string[]): Promise<string | undefined> {
  const parsed = readArguments(args);
  if (!['apply', 'destroy'].includes(parsed.subcommand) || asksForHelp(args) || !hasLedgerObjects(before))
    return undefined;
  const [savedFile] = parsed.operands;
  const unlocked = stage.hasRemoteState ? ['-lock=false'] : [];
  if (savedFile === undefined)
    await stage.terraform([
      ...planArgumentsOf(parsed),
      ...unlocked,
      '-input=false',
      `-out=${stage.hiddenPlan.path}`,
    ]);
  const shown = await stage.showJson(savedFile ?? stage.hiddenPlan.path);
  return shown.exitCode === 0 ? shown.stdout : undefined;
}

async function runOnStage(
  stage: Stage,
  before: Snapshot,
  invocation: Invocation,
  options: PassthroughOptions & { reach?: Reach },
  engine: Engine,
): Promise<number> {
  const { folder, stdin, write, reach } = options;
  const { toolchain, limits } = engine;
  const { args } = invocation;
  const notice = (message: string): void => write(formatNotice(message, false), 'stderr');
  if (reach && args[0] === 'init') {
    const shown = reach.shown.map((name) => path.join(reach.top, name)).join(', ');
    notice(`The code reaches above its own folder, so Terraform can also read ${shown}.`);
  }
  await stage.open();
  stage.problems.forEach(notice);
  if (stage.problems.length > 0) return 1;

  const appliedPlan = await foreseePlan(stage, before, args);
  const ending = await stage.terraform(args, { stdin, onData: write });
  const succeeded = ending.exitCode === 0;
  const happening = { ...invocation, appliedPlan, succeeded };
  await recordInFolder(engine, folder, before, await stage.finish(), happening, reach);

  if (ending.limit) notice(`Stopped at ${describeLimit(ending.limit, limits)}.`);
  else if (ending.killed)
    notice('Terraform was killed before it could finish, so its state may be behind the cloud.');
  else if (!succeeded) adviceFor(ending.stderr, args, toolchain, before.cloud.playground).forEach(notice);
  return ending.limit ? 1 : ending.exitCode;
}

/** Runs Terraform, as typed, in a folder of the user's, against the cloud in its `.planlab/`. Returns the exit code. */
export async function runInFolder(
  { toolchain, limits, scratch, mayFetch }: Machinery,
  engine: Engine,
  options: PassthroughOptions,
): Promise<number> {
  const { folder, signal } = options;
  const sandbox = readSandboxFile(folder);
  // A rehearsal or a task belongs to one root and its variable files, which nobody should have to type again.
  const isOwnCode = sandbox.cloud.playground === true;
  const context = sandbox.cloud.rehearsal || !isOwnCode ? sandbox.record.contexts?.[0] : undefined;
  const { invocation: typed, reach } = await readCommand(options, isOwnCode, context?.root);
  const before = { ...sandbox, files: readRunFiles(folder, typed) };
  const invocation = context ? withValues(typed, contextOf(before)) : typed;
  refuseForeignState(folder, before, invocation.args);
  const attended = options.attended && !isOn(readArguments(invocation.args), 'auto-approve');
  const ownText = typesInUse(before.files, invocation.args);
  const mentionedIn = ownText && [ownText, ...(reach?.modules.values() ?? [])].join('\n');
  const stage = new Stage(
    { toolchain, limits, scratch, mayFetch },
    {
      ...seenFromTop(reach, before, invocation),
      reach,
      inPlace: folder,
      keeper: hasSandboxFile(folder) ? keptInFolder(folder) : undefined,
      mentionedIn,
      attended,
      signal,
      say: (notice) => options.write(formatNotice(notice, false), 'stderr'),
    },
  );
  try {
    return await runOnStage(stage, before, invocation, { ...options, reach }, engine);
  } finally {
    await stage.dispose();
  }
}
