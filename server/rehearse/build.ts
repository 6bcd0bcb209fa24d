import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { defaultContext, type RunContext } from '../contract';
import {
  emptySnapshot,
  type Files,
  providersShown,
  selectedWorkspace,
  type ServedProvider,
  type Snapshot,
  statePath,
  withContext,
  withStateAdopted,
} from '../engine';
import { code, listOf, type Plan, type Sources } from '../plan';
import { windBackCertificates } from './clock';
import { type Held, heldObjects } from './held';
import { withRecordedAnswers, withSettings } from './overrides';
import type { Runner, Trial } from './runner';
import { withSketchedProviders } from './sketch';
import { stateFile } from './state-file';
import { ownVariableFile, variableFileText, variablesOf } from './variables';
import { cloudOf, withLocalFiles } from './world';

/** What a rehearsal's snapshot is made from. Trials change `held` and `context`, and the snapshot is made again. */
export interface Blueprint {
  plan: Plan;
  /** The code, after `init`. */
  files: Files;
  context: RunContext;
  held: Held;
  served: ServedProvider[];
  registry: string;
  seed: string;
  notices: string[];
}

export async function snapshotOf({
  plan,
  files: code,
  context,
  held,
  served,
  registry,
  seed,
}: Blueprint): Promise<Snapshot> {
  const objects = [...held.values()];
  const files = withLocalFiles(code, context.root, objects);
  files.set(statePath(files, context), stateFile(plan, objects, served, registry));
  const snapshot = { ...emptySnapshot(seed), files, cloud: cloudOf(plan, objects, served, seed) };
  return withStateAdopted(withContext(snapshot, context), context.root);
}

/** Adds the plan's variables and the overrides to the code, and runs `init`. */
export async function prepare(
  plan: Plan,
  {
    files: given,
    sources,
    root,
    workspace,
  }: { files: Files; sources: Sources; root: string; workspace?: string },
  runner: Runner,
): Promise<{ blueprint: Blueprint; init: Trial }> {
  const { varFiles, rest } = await variablesOf(plan, given, sources, root);
  const sketched = await withSketchedProviders(plan, given, sources, root);
  const settled = await withSettings(plan, sketched.files, root);
  const files = new Map(settled.files);
  const notices = [...settled.notices, ...sketched.notices];
  if (root) notices.push(`The root module is ${code(root)}.`);
  if (varFiles.length > 0)
    notices.push(`The plan has the values of ${listOf(varFiles)}, so commands use that too.`);
  if (rest.size > 0) {
    files.set(path.posix.join(root, ownVariableFile), variableFileText(rest));
    notices.push(
      `${code(ownVariableFile)} sets ${listOf([...rest.keys()])}, which the code's own files do not.`,
    );
  }
  // The rehearsal will be a playground, where the sandbox also has what it guesses from the code.
  const ownCloud = { playground: true, objects: [] };
  const held = heldObjects(plan);
  notices.push(...windBackCertificates(plan, held));
  const draft: Blueprint = {
    plan,
    files,
    context: { ...defaultContext, root, workspace: workspace ?? selectedWorkspace(files, root), varFiles },
    held,
    served: await providersShown(files, root, ownCloud),
    registry: runner.registry,
    seed: randomUUID(),
    notices,
  };
  const start = await snapshotOf(draft);
  const init = await runner.run(start, root, ['init', '-input=false']);
  // What `init` wrote is kept, and the state and the local provider's files are not.
  const written = [...init.snapshot.files].filter(
    ([name, content]) => !start.files.get(name)?.equals(content) && !name.endsWith('/'),
  );
  const answered = await withRecordedAnswers(plan, new Map([...files, ...written]), root);
  const served = await providersShown(answered.files, root, ownCloud);
  return {
    blueprint: { ...draft, files: answered.files, served, notices: [...notices, ...answered.notices] },
    init,
  };
}
