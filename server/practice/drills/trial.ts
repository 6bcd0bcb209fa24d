import { stripVTControlCharacters } from 'node:util';
import { type DrillOutcome, type DrillResult, UserError } from '../../contract';
import { type Engine, inventory, type RunResult, type Snapshot } from '../../engine';
import { parsePlan } from '../../plan';
import { explain } from '../../workbench';
import { appliedOutcome, changeTo, isRefusal, plannedOutcome } from './outcome';

/** What Terraform did with a drill's edit. It is the same for every learner. */
export type Trial = Pick<DrillResult, 'outcome' | 'output' | 'explained' | 'surprise' | 'failedApply'>;

export function unfinished({ output }: RunResult): UserError {
  return new UserError(
    `Terraform could not finish this drill, so nothing was counted.\n${stripVTControlCharacters(output)}`,
    'conflict',
  );
}

function surpriseOf(planned: DrillOutcome, outcome: DrillOutcome, wentWithParent: boolean): string | null {
  if (planned === outcome) return null;
  if (wentWithParent)
    return 'The plan does not show it, but the cloud deletes this object when Terraform destroys the one that contains it.';
  return outcome === 'destroy'
    ? 'The plan shows a replacement, but the apply fails after it has destroyed the old object.'
    : 'The plan succeeds, but the cloud refuses a step of the apply.';
}

/** Plans and applies `edited`, and follows the object that was at `address`. A plan alone can mislead. */
export async function tryEdit(
  engine: Engine,
  edited: Snapshot,
  address: string,
  owner?: string,
): Promise<Trial> {
  const options = { owner, color: true };
  const plan = await engine.run(edited, ['plan'], options);
  const { output, planJson, savedPlan } = plan;
  const explained = planJson ? await explain(planJson, edited, { graph: false }) : null;
  if (isRefusal(plan)) return { outcome: 'refuse', output, explained, surprise: null, failedApply: null };

  const change = planJson && changeTo(parsePlan(JSON.parse(planJson)), address);
  const before = inventory(edited).find((object) => object.address === address);
  if (!savedPlan || !change || !before) throw unfinished(plan);
  const apply = await engine.apply(plan.snapshot, savedPlan, { ...options, priority: 'follow-up' });
  if (apply.outcome !== 'exited') throw unfinished(apply);

  const objects = inventory(apply.snapshot);
  const failed = apply.exitCode !== 0;
  const outcome = appliedOutcome(before, change, objects, failed);
  const wentWithParent = objects.some(
    ({ uid, destroyedBy }) => uid === before.uid && destroyedBy === 'parent',
  );
  const surprise = surpriseOf(plannedOutcome(change), outcome, wentWithParent);
  return { outcome, output, explained, surprise, failedApply: failed ? apply.output : null };
}
