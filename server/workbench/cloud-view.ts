import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { basisOf, driftedAttributes, hideSensitive, isSandboxType, type Pack, packsWith } from '../cloud';
import {
  type CloudItem,
  type CloudObject,
  type CloudView,
  type DestroyedItem,
  type Drift,
  isSameState,
  type Json,
  type JsonObject,
  type SchemaBlock,
  type StateRef,
} from '../contract';
import {
  contextOf,
  inventory,
  type InventoryObject,
  packsServing,
  providersShown,
  readState,
  type Snapshot,
  type StateInstance,
  statesOf,
} from '../engine';
import type { Schemas } from './schemas';
import { moduleViews, remoteStateViews } from './services-view';

const hidden = '(sensitive value)';
const longestShownFile = 4096;

/** An edited file is still there, although its provider will report it as gone. */
function exists({ status, fileFate }: InventoryObject): boolean {
  return status === 'alive' || fileFate === 'edited';
}

interface Holding {
  instance: StateInstance;
  elsewhere?: StateRef;
}

/** By uid, the objects that one state lists. */
function heldBy(snapshot: Snapshot, state: StateRef): [string | undefined, Holding][] {
  const everything = inventory(snapshot, state);
  const elsewhere = isSameState(state, contextOf(snapshot)) ? undefined : state;
  const managed = new Map(everything.map((object) => [object.instance, object]));
  return readState(snapshot, state).instances.map((instance) => {
    const object = managed.get(instance);
    if (object) return [object.uid, { instance, elsewhere }];
    // Objects can share an id, so an instance stands for the newest that had it at its address.
    const twins = everything.filter(({ type, id }) => type === instance.type && id === instance.id);
    const gone = twins.findLast(({ lastAddress }) => lastAddress === instance.address) ?? twins.at(-1);
    return [gone?.uid, { instance, elsewhere }];
  });
}

/** Given the `start` of the work, it leaves out what the set-up destroyed, unless a state still lists that. */
export async function cloudView(snapshot: Snapshot, schemas: Schemas, start?: Snapshot): Promise<CloudView> {
  const everything = inventory(snapshot);
  const inCloud = new Map(snapshot.cloud.objects.map((object) => [object.uid, object]));
  const goneAtStart = new Set(
    (start ? inventory(start) : []).filter((object) => !exists(object)).map(({ uid }) => uid),
  );
  const context = contextOf(snapshot);
  const served = await providersShown(snapshot.files, context.root, snapshot.cloud);
  const others = statesOf(snapshot).filter((state) => !isSameState(state, context));
  // Where two states list one object, the run context's comes last, and wins.
  const held = new Map([...others, context].flatMap((state) => heldBy(snapshot, state)));

  function describeDestroyed(object: InventoryObject): DestroyedItem {
    const { uid, type, id, name, contents, destroyedBy = 'terraform', fileFate } = object;
    return {
      uid,
      type,
      id,
      name,
      contents,
      destroyedBy,
      fileFate,
      address: held.get(uid)?.instance.address ?? null,
      elsewhere: held.get(uid)?.elsewhere,
    };
  }

  async function describeLiving(found: InventoryObject): Promise<CloudItem> {
    const { instance, elsewhere } = held.get(found.uid) ?? {};
    const object = { ...found, instance };
    const { uid, type, id, name, contents, createdBy, fileFate } = object;
    const common = {
      uid,
      type,
      id,
      name,
      contents,
      createdBy,
      address: instance?.address ?? null,
      elsewhere,
    };
    const real = inCloud.get(uid);
    if (real) {
      const packs = packsServing(served, 'resource', type);
      const [pack] = packs.length > 0 ? packs : packsWith('resource', type);
      const editable = pack !== undefined || isSandboxType(type);
      const shown = { ...common, scope: real.scope ?? null, editable, basis: pack && basisOf(pack, type) };
      // The schema of a provider that the user added may be gone, and with it any word of what is secret.
      if (!editable) return { ...shown, attributes: {}, drift: [] };
      const widest = packs.at(-1);
      return {
        ...shown,
        attributes: sandboxAttributes(object, real, widest),
        drift: driftOf(object, real, widest),
      };
    }
    const attributes = await realAttributes(object, schemas);
    const drift = fileFate && instance ? [fileDrift(attributes, snapshot.files.get(name))] : [];
    return { ...common, scope: null, attributes, drift, editable: false };
  }

  const living = await Promise.all(everything.filter(exists).map(describeLiving));
  return {
    objects: living.sort((a, b) => a.type.localeCompare(b.type)),
    destroyed: everything
      .filter((object) => !exists(object) && (!goneAtStart.has(object.uid) || held.has(object.uid)))
      .map(describeDestroyed)
      .reverse(),
    states: remoteStateViews(snapshot),
    modules: moduleViews(snapshot),
    failures: snapshot.cloud.failures,
  };
}

/** The text is shown only where the state's is. Otherwise the checksums, which the provider compares, stand for it. */
function fileDrift(
  { content, content_sha1: checksum = null }: JsonObject,
  file: Buffer = Buffer.alloc(0),
): Drift {
  const isShown = typeof content === 'string' && content !== hidden;
  return isShown && isUtf8(file) && file.length <= longestShownFile
    ? { attribute: 'content', state: content, cloud: file.toString() }
    : { attribute: 'content_sha1', state: checksum, cloud: createHash('sha1').update(file).digest('hex') };
}

function mask(attributes: JsonObject, secret: (name: string, value: Json) => boolean): JsonObject {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [
      name,
      value !== null && secret(name, value) ? hidden : value,
    ]),
  );
}

/** The schema knows the provider's secrets, and the state those that the configuration passed in. */
function sandboxAttributes({ instance }: InventoryObject, object: CloudObject, pack?: Pack): JsonObject {
  return mask(hideSensitive(object, pack).attributes, (name) => instance?.sensitive?.includes(name) ?? false);
}

function holdsSecret({ attributes, blocks }: SchemaBlock): boolean {
  return (
    Object.values(attributes).some(({ sensitive }) => sensitive) || Object.values(blocks).some(holdsSecret)
  );
}

/** With no state or no schema to say what is secret, nothing is shown. */
async function realAttributes({ type, instance }: InventoryObject, schemas: Schemas): Promise<JsonObject> {
  const schema = instance && (await schemas.block('resource', type).catch(() => undefined));
  if (!instance || !schema) return {};
  const secrets = Object.entries(instance.attributes)
    .filter(([name]) => {
      const block = schema.blocks[name];
      const declared = block ? holdsSecret(block) : schema.attributes[name]?.sensitive !== false;
      return declared || instance.sensitive?.includes(name);
    })
    .map(([, value]) => value);
  // By value, since a copy of a secret, such as the output of a terraform_data, carries no mark.
  return mask(instance.attributes, (_name, value) =>
    secrets.some((secret) => isDeepStrictEqual(secret, value)),
  );
}

function driftOf(managed: InventoryObject, object: CloudObject, pack?: Pack): Drift[] {
  const { instance } = managed;
  if (!instance) return [];
  const state = sandboxAttributes(managed, { ...object, attributes: instance.attributes }, pack);
  const cloud = sandboxAttributes(managed, object, pack);
  return driftedAttributes(object, instance.attributes, pack).map((attribute) => ({
    attribute,
    state: state[attribute] ?? null,
    cloud: cloud[attribute] ?? null,
  }));
}
