import type { CloudObject, JsonObject } from '../contract';
import { isRealProvider } from '../toolchain';
import type { LedgerObject } from './snapshot';
import { idOf, type StateInstance } from './state';

export function isInLedger({ provider }: StateInstance): boolean {
  return provider === 'terraform' || isRealProvider(provider);
}

/** An id is not enough: every random_password's is "none", and a local_file's is a hash of its content. */
export function ledgerKey({ type, attributes }: { type: string; attributes: JsonObject }): string {
  return JSON.stringify([type, idOf(attributes), attributes.filename, attributes.result]);
}

function pair<T extends { uid: string }>(
  objects: T[],
  instances: StateInstance[],
  keyOf: (item: T | StateInstance) => string,
  addresses: Record<string, string>,
): Map<StateInstance, T> {
  const unclaimed = new Map<string, T[]>();
  for (const object of objects)
    unclaimed.set(keyOf(object), [object, ...(unclaimed.get(keyOf(object)) ?? [])]);
  const pairs = new Map<StateInstance, T>();
  // Twins are told apart by where they were last seen; failing that, the newest is meant.
  for (const byAddress of [true, false]) {
    for (const instance of instances) {
      if (pairs.has(instance)) continue;
      const candidates = unclaimed.get(keyOf(instance)) ?? [];
      const index = candidates.findIndex(({ uid }) => !byAddress || addresses[uid] === instance.address);
      const [object] = index < 0 ? [] : candidates.splice(index, 1);
      if (object) pairs.set(instance, object);
    }
  }
  return pairs;
}

export function pairWithLedger(
  objects: LedgerObject[],
  instances: StateInstance[],
  addresses: Record<string, string>,
  root = '',
): Map<StateInstance, LedgerObject> {
  // Two roots that call one module can make twins at one address. The later in the list is preferred.
  const isOwn = ({ chdir = '' }: LedgerObject): number => Number(chdir === root);
  const alive = objects.filter((object) => !object.destroyed).sort((a, b) => isOwn(a) - isOwn(b));
  return pair(alive, instances.filter(isInLedger), ledgerKey, addresses);
}

export function pairWithCloud(
  objects: CloudObject[],
  instances: StateInstance[],
  addresses: Record<string, string>,
): Map<StateInstance, CloudObject> {
  return pair(objects, instances, ({ type, id }) => `${type} ${id}`, addresses);
}
