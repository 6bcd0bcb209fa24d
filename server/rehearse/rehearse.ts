import path from 'node:path';
import { findFacts } from '../cloud';
import {
  defaultWorkspace,
  type RehearsalDifference,
  type RehearsalReport,
  stateRefSchema,
  UserError,
} from '../contract';
import { type Files, inContext, possibleRoots, type Snapshot } from '../engine';
import {
  code,
  countChanges,
  listOf,
  type Original,
  parsePlanJson,
  type Plan,
  plural,
  readOriginal,
  replaceSecrets,
} from '../plan';
import { parseSources } from '../plan/node';
import { type Blueprint, prepare, snapshotOf } from './build';
import { fittingRoots, usableFiles } from './code';
import { compare } from './compare';
import { flagsOf } from './flags';
import { isMovedAlready } from './held';
import { type Evidence, learn } from './learn';
import { replacePathsOf, sideAt } from './leaves';
import { sightingsIn } from './providers';
import { failureReason } from './reasons';
import type { Runner, Trial } from './runner';
import { likelyWorkspace } from './workspace-name';

export interface RehearsalInput {
  /** A plan's JSON or a state file. */
  original: Uint8Array;
  files: ReadonlyMap<string, Uint8Array>;
  /** By default, the folder that fits the plan best. */
  root?: string;
  workspace?: string;
  keepSecrets?: boolean;
}

export interface Rehearsal {
  snapshot: Snapshot;
  report: RehearsalReport;
}

/** Each trial can settle what lies one replacement further down a chain of dependencies. */
const MOST_TRIALS = 8;
const MOST_ROOTS_TRIED = 4;
const LONGEST_ERROR = 8000;

interface Material {
  original: Original;
  files: Files;
  replaced: Evidence['replaced'];
  secretsNotice: string;
}

function materialOf({ original: bytes, files: given, keepSecrets }: RehearsalInput): Material {
  const [original, files] = [readOriginal(bytes), usableFiles(given)];
  const warning = 'Plans and states hold secrets.';
  if (keepSecrets) {
    return {
      original,
      files,
      replaced: [],
      secretsNotice: `${warning} You asked to keep them, so this rehearsal holds them in clear text.`,
    };
  }
  const safe = replaceSecrets(
    original,
    files,
    ({ mode, type }, name) =>
      findFacts(mode === 'data' ? 'data' : 'resource', type)?.block.attributes[name]?.sensitive === true,
  );
  const altered = [...safe.files]
    .filter(([name, content]) => content !== files.get(name))
    .map(([, content]) => content);
  const done =
    safe.standIns.length > 0
      ? `The sensitive values of this ${original.source} were replaced with random ones.`
      : `This ${original.source} has no sensitive value to replace.`;
  return {
    original: safe.original,
    files: new Map([...safe.files].map(([name, content]) => [name, Buffer.from(content)])),
    replaced: [...safe.standIns, ...altered],
    secretsNotice: `${warning} ${done} A secret that is not marked sensitive stays as it is.`,
  };
}

interface Outcome {
  snapshot: Snapshot;
  trial: Trial;
  evidence?: Evidence;
  adjustments: string[];
}

/** The engine keeps no file of a plan that fails, as on `prevent_destroy`, unless it is told where to put one. */
async function failedPlanFile(
  { context: { root } }: Blueprint,
  snapshot: Snapshot,
  args: string[],
  runner: Runner,
): Promise<string | undefined> {
  const name = 'failed.tfplan';
  const trial = await runner.run(snapshot, root, [...args, `-out=${name}`]);
  return trial.snapshot.files.get(path.posix.join(root, name))?.toString('base64');
}

/** Plans, learns what it can from the differences, and plans again until there is nothing more to learn. */
async function settle(
  blueprint: Blueprint,
  { original: { source }, replaced }: Material,
  flags: string[],
  runner: Runner,
): Promise<Outcome> {
  const { plan, held, served, files } = blueprint;
  const adjustments: string[] = [];
  const usesWorkspace = [...files.values()].some((content) => content.includes('terraform.workspace'));
  for (let count = 1; ; count++) {
    const snapshot = await snapshotOf(blueprint);
    const command = inContext(['plan', '-input=false'], blueprint.context);
    const args = [...(command.kind === 'terraform' ? command.args : []), ...flags];
    const trial = await runner.run(snapshot, blueprint.context.root, args);
    if (trial.planJson === undefined) return { snapshot, trial, adjustments };
    const evidence = { source, original: plan, rehearsal: parsePlanJson(trial.planJson), served, replaced };
    if (count === MOST_TRIALS) return { snapshot, trial, evidence, adjustments };

    const mayGuess = usesWorkspace && blueprint.context.workspace === defaultWorkspace;
    const workspace = mayGuess && likelyWorkspace(plan, evidence.rehearsal);
    if (workspace) {
      blueprint.context = { ...blueprint.context, workspace };
      blueprint.notices.push(
        `The plan's values suggest the Terraform workspace ${code(workspace)}, so that is selected.`,
      );
      continue;
    }
    const lessons = learn(
      held,
      evidence,
      trial.planFile ?? (await failedPlanFile(blueprint, snapshot, args, runner)),
    );
    if (lessons.length === 0) return { snapshot, trial, evidence, adjustments };
    adjustments.push(...lessons.flatMap(({ told }) => told ?? []));
  }
}

function summaryOf(plan: Plan): string {
  const { add, change, destroy, import: imports } = countChanges(plan);
  const counts = `${imports > 0 ? `${imports} to import, ` : ''}${add} to add, ${change} to change, ${destroy} to destroy.`;
  return plan.errored ? `It fails, with a partial plan: ${counts}` : `Plan: ${counts}`;
}

function differencesIn(
  { trial, evidence }: Outcome,
  { original, replaced }: Material,
  registry: string,
): RehearsalDifference[] {
  const { source, plan } = original;
  if (!trial.succeeded && !(plan.errored && evidence)) {
    const isFromOtherEngine =
      sightingsIn(plan).some(({ provider }) => provider.startsWith('registry.opentofu.org/')) &&
      !registry.includes('opentofu');
    const reason = failureReason(trial.output, replaced.length > 0, isFromOtherEngine);
    return [{ address: null, original: `a ${source}`, rehearsal: 'an error', reason }];
  }
  const differences = evidence && source === 'plan' ? compare(evidence) : [];
  if (!plan.errored || !trial.succeeded) return differences;
  const reason =
    'The real run may have failed in the real cloud, or on a rule of the provider that the sandbox lacks.';
  return [{ address: null, original: 'an error', rehearsal: 'a plan', reason }, ...differences];
}

function noticesOn({ original, replaced }: Material, flags: string[], { evidence }: Outcome): string[] {
  const converted = original.plan.resource_changes.filter(isMovedAlready).map(({ address }) => address);
  const forcedBySecret = original.plan.resource_changes
    .filter(({ change }) => replacePathsOf(change).some((steps) => sideAt(change, steps).isMarked))
    .map(({ address }) => address);
  const changesObjects = evidence?.rehearsal.resource_changes.some(
    ({ change }) => change.before && change.actions[0] !== 'no-op',
  );
  return [
    flags.length > 0 &&
      `The plan seems to have been made with ${listOf(flags)}. Give ${flags.length > 1 ? `these ${plural(flags.length, 'flag')}` : 'that'} to each plan or apply that should repeat it.`,
    replaced.length > 0 &&
      forcedBySecret.length > 0 &&
      `A sensitive value replaces ${listOf(forcedBySecret)}. To try its old value again, rehearse with the secrets kept.`,
    converted.length > 0 &&
      `The sandbox cannot move an object to another type, so the state has ${listOf(converted)} at the new address already.`,
    original.source === 'state' &&
      changesObjects === true &&
      `A state has no plan to compare with. A change here may come from the code, or from a habit of the real provider that the sandbox lacks. Rehearsing a plan's JSON tells them apart.`,
  ].filter((notice) => notice !== false);
}

async function rehearseRoot(
  material: Material,
  root: string,
  workspace: string | undefined,
  runner: Runner,
): Promise<Rehearsal> {
  const { original, files } = material;
  const { blueprint, init } = await prepare(
    original.plan,
    { files, sources: await parseSources(files), root, workspace },
    runner,
  );
  const flags = original.source === 'plan' ? flagsOf(original.plan) : [];
  const outcome = init.succeeded
    ? await settle(blueprint, material, flags, runner)
    : { snapshot: await snapshotOf(blueprint), trial: init, adjustments: [] };
  const { snapshot, trial, evidence, adjustments } = outcome;
  const differences = differencesIn(outcome, material, runner.registry);
  const isPlanned = evidence && (trial.succeeded || original.plan.errored);
  const report: RehearsalReport = {
    source: original.source,
    same: differences.length === 0,
    root,
    flags,
    summary: isPlanned ? summaryOf(evidence.rehearsal) : null,
    differences,
    ...(!trial.succeeded && {
      error: trial.output
        .slice(Math.max(0, trial.output.search(/^\W*Error: |^Planlab: .* is not here/m)))
        .slice(0, LONGEST_ERROR),
    }),
    adjustments,
    notices: [material.secretsNotice, ...blueprint.notices, ...noticesOn(material, flags, outcome)],
  };
  return { snapshot, report };
}

/** Builds the workspace that a real plan started from, plans there, and compares. Bad input is a UserError. */
export async function rehearse(input: RehearsalInput, runner: Runner): Promise<Rehearsal> {
  const workspace = stateRefSchema.shape.workspace.optional().safeParse(input.workspace);
  if (workspace.error)
    throw new UserError(workspace.error.issues[0]?.message ?? 'That is no Terraform workspace.');
  const material = materialOf(input);
  const { original, files } = material;
  if (input.root !== undefined && !possibleRoots(files).includes(input.root)) {
    throw new UserError(
      `${path.posix.normalize(input.root)} holds no .tf files. Give the folder of the root module.`,
    );
  }
  const [first = '', ...others] =
    input.root === undefined ? fittingRoots(original, files, await parseSources(files)) : [input.root];
  // Twin environments may differ only in their locals, which a plan does not show.
  const distance = ({ report }: Rehearsal): number =>
    report.summary === null ? Infinity : report.differences.length;
  let best = await rehearseRoot(material, first, workspace.data, runner);
  for (const root of others.slice(0, MOST_ROOTS_TRIED - 1)) {
    if (best.report.same) break;
    const next = await rehearseRoot(material, root, workspace.data, runner);
    if (distance(next) < distance(best)) best = next;
  }
  if (others.length > 0 && (original.source === 'state' || !best.report.same)) {
    best.report.notices.push(
      `Several root modules fit: ${listOf(
        [first, ...others].map((root) => root || '.'),
        8,
      )}. To choose another, give its own folder.`,
    );
  }
  return best;
}
