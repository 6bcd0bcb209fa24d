import { isDelete, isMove, type Plan, stateResources } from '../plan';
import { blockOf, declarationOf, declaredBlocks } from './declared';

/** A whole plan has an entry for every object of the state, and for every block that must have an instance. */
function leavesSomeOut(plan: Plan, isDestroy: boolean): boolean {
  const addresses = new Set(plan.resource_changes.map(({ address }) => address));
  const blocks = new Set([...addresses].map(blockOf));
  return (
    stateResources(plan).some(({ mode, address }) => mode === 'managed' && !addresses.has(address)) ||
    (!isDestroy &&
      [...declaredBlocks(plan)].some(
        ([address, { mode, isRepeated }]) => mode === 'managed' && !isRepeated && !blocks.has(address),
      ))
  );
}

/** A plan does not record its command line. These are flags that would give the same plan. */
export function flagsOf(plan: Plan): string[] {
  const managed = plan.resource_changes.filter(({ mode }) => mode === 'managed');
  const replaced = managed.filter(({ action_reason: reason }) => reason === 'replace_by_request');
  // Terraform gives a reason for deleting what the code still declares, unless it was asked to destroy.
  const isDestroy =
    managed.every(isDelete) &&
    managed.some(
      ({ address, deposed, action_reason: reason }) => !deposed && !reason && declarationOf(plan, address),
    );
  const flags = isDestroy ? ['-destroy'] : replaced.map(({ address }) => `-replace=${address}`);
  if (plan.errored || (plan.complete === true && managed.length > 0)) return flags;
  if (!leavesSomeOut(plan, isDestroy) && plan.complete !== false) return flags;
  if (managed.length === 0) return ['-refresh-only'];

  const changing = plan.resource_changes.filter(
    (resource) => resource.change.actions[0] !== 'no-op' || resource.change.importing || isMove(resource),
  );
  const targets = (changing.length > 0 ? changing : managed).flatMap(({ address, previous_address: from }) =>
    from ? [from, address] : [address],
  );
  return [...flags, ...[...new Set(targets)].map((address) => `-target=${address}`)];
}
