import type { Finding } from '../contract';
import { causeOf, contextOf, inventory, type RunResult, type Snapshot } from '../engine';
import { parsePlan, type Plan } from '../plan';
import { explainInFolder } from '../plan/node';

export interface PlannedLoss {
  action: 'replace' | 'delete';
  cause: Finding['cause'];
}

/** By the uid of the object that would be lost. */
export type PlannedLosses = Map<string, PlannedLoss>;

export function planOf({ planJson }: RunResult): Plan | undefined {
  return planJson === undefined ? undefined : parsePlan(JSON.parse(planJson));
}

/** What a plan that was made on `snapshot` means to destroy, and why. */
export async function plannedLosses({ planJson }: RunResult, snapshot: Snapshot): Promise<PlannedLosses> {
  const planned: PlannedLosses = new Map();
  if (!planJson?.includes('"delete"')) return planned;
  const objects = inventory(snapshot);
  const { losses } = await explainInFolder(planJson, snapshot.files, contextOf(snapshot), { graph: false });
  for (const loss of losses) {
    const { address, previousAddress, deposed, action } = loss;
    const object = objects.find(
      ({ instance }) =>
        instance?.address === (previousAddress ?? address) && instance?.deposed === (deposed !== undefined),
    );
    if (object) planned.set(object.uid, { action, cause: causeOf(loss) });
  }
  return planned;
}
