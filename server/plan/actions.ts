import type { PlanAction, PlanCounts } from '../contract';
import type { Plan, ResourceChange } from './plan-json';

type HasActions = { change: { actions: readonly string[] } };

function is({ change }: HasActions, ...actions: string[]): boolean {
  return (
    change.actions.length === actions.length && actions.every((action, i) => change.actions[i] === action)
  );
}

export function isCreate(resource: HasActions): boolean {
  return is(resource, 'create');
}

export function isUpdate(resource: HasActions): boolean {
  return is(resource, 'update');
}

export function isDelete(resource: HasActions): boolean {
  return is(resource, 'delete');
}

export function isRead(resource: HasActions): boolean {
  return is(resource, 'read');
}

/** Dropped from state and left standing, with or without a successor. */
export function isForget(resource: HasActions): boolean {
  return resource.change.actions.includes('forget');
}

export function isCreateBeforeDestroy(resource: HasActions): boolean {
  return is(resource, 'create', 'delete');
}

/** In either order. */
export function isReplace(resource: HasActions): boolean {
  return is(resource, 'delete', 'create') || isCreateBeforeDestroy(resource);
}

/** A managed object that exists now and would not afterwards. */
export function isLoss(resource: HasActions & { mode: string }): boolean {
  return resource.mode === 'managed' && (isDelete(resource) || isReplace(resource));
}

export function isMove(resource: ResourceChange): boolean {
  return resource.previous_address !== undefined && resource.previous_address !== resource.address;
}

export function actionOf(resource: ResourceChange): PlanAction {
  if (resource.mode !== 'managed') return isRead(resource) ? 'read' : 'no-op';
  if (isReplace(resource)) return 'replace';
  if (isDelete(resource)) return 'delete';
  if (isCreate(resource)) return 'create';
  if (isUpdate(resource)) return 'update';
  if (isForget(resource)) return 'forget';
  if (resource.change.importing) return 'import';
  return isMove(resource) ? 'move' : 'no-op';
}

export function countChanges(plan: Pick<Plan, 'resource_changes'>): PlanCounts {
  const counts = { create: 0, update: 0, replace: 0, delete: 0, read: 0, forget: 0, move: 0, import: 0 };
  for (const resource of plan.resource_changes) {
    const action = actionOf(resource);
    if (action !== 'no-op' && action !== 'move' && action !== 'import') counts[action] += 1;
    if (action === 'forget' && resource.change.actions.includes('create')) counts.create += 1;
    if (isMove(resource)) counts.move += 1;
    if (resource.change.importing) counts.import += 1;
  }
  const { create, update, replace } = counts;
  return { add: create + replace, change: update, destroy: counts.delete + replace, ...counts };
}
