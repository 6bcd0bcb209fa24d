import { createHash } from 'node:crypto';
import type {
  CloudObject,
  Contents,
  DestroyedObject,
  FileFate,
  JsonObject,
  LossCause,
  StateRef,
} from '../contract';
import { fileArgumentOf } from '../toolchain';
import { pairWithCloud, pairWithLedger } from './identity';
import type { Files, LedgerObject, Snapshot } from './snapshot';
import { readState, type StateInstance } from './state';
import { resolveAsTerraform } from './state-location';
import { contextOf } from './stored-context';

export interface InventoryObject {
  /** Never reused, even by a replacement that has the same `id`. */
  uid: string;
  type: string;
  id: string;
  name: string;
  attributes: JsonObject;
  contents: Contents;
  status: 'alive' | 'destroyed';
  /** `ledger` objects belong to the real providers, and their attributes may be secret. */
  home: 'cloud' | 'ledger';
  createdBy: CloudObject['createdBy'];
  updates?: CloudObject['updates'];
  destroyedBy?: DestroyedObject['destroyedBy'];
  /** Why Terraform destroyed it, if that was recorded. */
  cause?: LossCause;
  /** What became of a local file that Terraform did not destroy, but that its provider would report as gone. */
  fileFate?: FileFate;
  /** Where the state manages it now. An alive object with no address is unmanaged, abandoned or another state's. */
  address?: string;
  lastAddress?: string;
  /** What the state says about it, which drift sets apart from `attributes`. */
  instance?: StateInstance;
}

function fileOf({ type, chdir, attributes }: LedgerObject): string | undefined {
  const argument = fileArgumentOf.get(type);
  const filename = argument && attributes[argument];
  if (typeof filename !== 'string') return undefined;
  return resolveAsTerraform(filename, chdir) ?? filename;
}

function fileFateOf(
  object: LedgerObject,
  files: Files,
  lastWriters: Map<string | undefined, string>,
): FileFate | undefined {
  const path = fileOf(object);
  if (path === undefined) return undefined;
  if (lastWriters.get(path) !== object.uid) return 'rewritten';
  const content = files.get(path);
  if (content === undefined) return 'missing';
  return createHash('sha1').update(content).digest('hex') === object.id ? undefined : 'edited';
}

/** Everything that exists or has existed, in the sandbox cloud and with the real providers. */
export function inventory(snapshot: Snapshot, state: StateRef = contextOf(snapshot)): InventoryObject[] {
  const { cloud, record, files } = snapshot;
  const { instances } = readState(snapshot, state);
  const managed = new Map(
    [
      ...pairWithCloud(cloud.objects, instances, record.addresses),
      ...pairWithLedger(record.objects, instances, record.addresses, state.root),
    ].map(([instance, { uid }]) => [uid, instance]),
  );
  const lastWriters = new Map(record.objects.map((object) => [fileOf(object), object.uid]));

  const objects: InventoryObject[] = [
    ...cloud.objects.map((object) => ({ ...object, status: 'alive' as const, home: 'cloud' as const })),
    ...cloud.destroyed.map((object) => ({ ...object, status: 'destroyed' as const, home: 'cloud' as const })),
    ...record.objects.map((object): InventoryObject => {
      const { uid, type, id, attributes, destroyed } = object;
      const name = fileOf(object) ?? record.addresses[uid] ?? id;
      const common = {
        uid,
        type,
        id,
        name,
        attributes,
        contents: [],
        home: 'ledger' as const,
        createdBy: 'terraform' as const,
      };
      if (destroyed) return { ...common, status: 'destroyed', destroyedBy: 'terraform' };
      const fileFate = fileFateOf(object, files, lastWriters);
      if (fileFate) return { ...common, status: 'destroyed', destroyedBy: 'outside', fileFate };
      // A run on an edited copy of the state leaves its values in the ledger. The context's state is the checked one.
      return { ...common, status: 'alive', attributes: managed.get(uid)?.attributes ?? attributes };
    }),
  ];
  return objects.map((object) => {
    const instance = object.status === 'alive' ? managed.get(object.uid) : undefined;
    const lastAddress = instance?.address ?? record.addresses[object.uid];
    const cause = record.causes?.[object.uid];
    return {
      ...object,
      ...(cause && { cause }),
      ...(instance && { instance, address: instance.address }),
      ...(lastAddress && { lastAddress }),
    };
  });
}
