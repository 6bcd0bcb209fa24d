import { isDeepStrictEqual } from 'node:util';
import type { DrillOutcome } from '../../contract';
import type { InventoryObject, RunResult } from '../../engine';
import { isDelete, isReplace, isUpdate, type Plan } from '../../plan';

type Change = Plan['resource_changes'][number];

/** The plan errors that drills are about. Any other is a broken drill, which must not be marked. */
export function isRefusal({ outcome, exitCode, output }: RunResult): boolean {
  return (
    outcome === 'exited' && exitCode !== 0 && /cannot be destroyed|Moved object still exists/i.test(output)
  );
}

/** The change to the object that was at `address`, wherever it has moved to. */
export function changeTo(plan: Plan, address: string): Change | undefined {
  return plan.resource_changes.find((change) => (change.previous_address ?? change.address) === address);
}

export function plannedOutcome(change: Change): DrillOutcome {
  return isReplace(change) ? 'replace' : isDelete(change) ? 'destroy' : isUpdate(change) ? 'update' : 'keep';
}

/** What became of `before`, going by the `objects` that the apply left. */
export function appliedOutcome(
  before: InventoryObject,
  change: Change,
  objects: InventoryObject[],
  failed: boolean,
): DrillOutcome {
  const alive = objects.filter(({ status }) => status === 'alive');
  const after = alive.find(({ uid }) => uid === before.uid);
  if (!after) return alive.some(({ address }) => address === change.address) ? 'replace' : 'destroy';
  if (failed) return isDeepStrictEqual(after.attributes, before.attributes) ? 'refuse' : 'update';
  return isUpdate(change) ? 'update' : 'keep';
}
