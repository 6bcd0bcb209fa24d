import path from 'node:path';
import { type PlanView, UserError } from '../contract';
import { contextOf, createEngine, readFolder, selectedWorkspace, withContext } from '../engine';
import { likelyFlags, type Plan, type Sources, trialsFit, withTrials } from '../plan';
import { ensureToolchain } from '../toolchain';
import { setupFor, tryFixes } from '../workbench';
import type { EngineFlags } from './options';

interface Request extends EngineFlags {
  plan: Plan;
  sources: Sources;
  /** The folder that holds the sandbox, and the root module's folder in or below it. */
  folder: string;
  config: string;
  /** Whether the user asked for trials, and so accepts them without a jail. */
  insists: boolean;
}

async function tried(view: PlanView, request: Request): Promise<PlanView> {
  const { plan, sources, folder, config, insists } = request;
  const toolchain = await ensureToolchain({ engine: request.engine });
  if (!toolchain.jail.available && !insists)
    throw new UserError('There is no jail here. Add `--try` to plan this code with your own access.');
  const read = readFolder(folder);
  const root = path.relative(folder, config).replaceAll(path.sep, '/');
  // The plan says which values it was made with, whatever the folder remembers.
  const state = { root, workspace: selectedWorkspace(read.files, root) };
  const kept = plan.text && contextOf(read).root === root;
  const snapshot = kept ? read : withContext(read, { ...state, varFiles: [], variables: [] });
  const setup = setupFor(snapshot, ['plan', ...likelyFlags(plan, sources)]);
  const engine = createEngine({ toolchain });
  const trials = await tryFixes(engine, setup, {}, view.losses).finally(() => engine.close());
  if (trialsFit(view, trials)) return withTrials(view, trials);
  throw new UserError(
    'A new plan of that folder does not lose the same objects. Plan again, and explain that.',
  );
}

/** Tries the view's fixes on copies of a sandbox's folder. The explanation stands even if that cannot be done. */
export async function withTriedFixes(view: PlanView, request: Request): Promise<PlanView> {
  try {
    return await tried(view, request);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { ...view, notes: [...(view.notes ?? []), `The fixes were not tried. ${error.message}`] };
  }
}
