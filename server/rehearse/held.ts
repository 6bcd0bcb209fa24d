import { mapOf, type OpenType } from '../cloud';
import { isJsonObject, type Json, type JsonObject, type Precedent } from '../contract';
import { isCreateBeforeDestroy, type Plan, type ResourceChange, stateResources } from '../plan';

/** A managed object, as the real run found it. */
export interface HeldObject {
  /** Where the state had it, which is before any move. */
  address: string;
  type: string;
  /** Such as `registry.terraform.io/hashicorp/aws`. */
  provider: string;
  schemaVersion: number;
  deposed?: string;
  tainted: boolean;
  createsFirst: boolean;
  dependencies: string[];
  /** Missing if the plan imports it. */
  stored?: JsonObject;
  /** What the refresh read. Missing if it was deleted outside Terraform. */
  live?: JsonObject;
  marks: Json;
  /** For attributes of no fixed type, the types that the code gives them. A plan's JSON has none. */
  types: Record<string, OpenType>;
  precedent: Precedent;
}

/** By `keyOf` the object in the plan. */
export type Held = Map<string, HeldObject>;

export function keyOf({ address, deposed }: { address: string; deposed?: string }): string {
  return deposed ? `${address} (deposed ${deposed})` : address;
}

/** Terraform before 0.13 wrote `aws` or `aws.west`, and some tools leave the name out. */
export function providerOf(type: string, written = type.replace(/_.*/, '')): string {
  if (written.includes('/')) return written;
  const name = written.replace(/\..*/, '');
  return name === 'terraform' ? 'terraform.io/builtin/terraform' : `registry.terraform.io/hashicorp/${name}`;
}

function blank({ address, type, provider_name: provider }: Omit<ResourceChange, 'change'>): HeldObject {
  return {
    address,
    type,
    provider: providerOf(type, provider),
    schemaVersion: 0,
    tainted: false,
    createsFirst: false,
    dependencies: [],
    marks: {},
    types: {},
    precedent: { values: [], forcing: [], recomputed: [] },
  };
}

export function previousTypeOf({ previous_address: address = '', type }: ResourceChange): string {
  const [, previous = type] = /([\w-]+)\.[\w-]+(\[[^.]*\]|\[".*"\])?$/.exec(address) ?? [];
  return previous;
}

/** A plan shows a moved object only after the provider has converted it, and just one conversion can be undone. */
export function isMovedAlready(resource: ResourceChange): boolean {
  return ![resource.type, 'null_resource'].includes(previousTypeOf(resource));
}

function moveBack(object: HeldObject, resource: ResourceChange): void {
  if (resource.previous_address === undefined || isMovedAlready(resource)) return;
  object.address = resource.previous_address;
  if (previousTypeOf(resource) === object.type || !object.stored) return;
  const { id = null, triggers_replace: triggers = null } = object.stored;
  Object.assign(object, { type: 'null_resource', provider: providerOf('null'), marks: {} });
  object.stored = object.live = { id, triggers };
}

/** `prior_state` is taken after moves, imports and the refresh. This undoes all three. */
export function heldObjects(plan: Plan): Held {
  const held: Held = new Map();
  for (const resource of stateResources(plan)) {
    if (resource.mode !== 'managed') continue;
    const { address, deposed_key: deposed, values } = resource;
    held.set(keyOf({ address, deposed }), {
      ...blank(resource),
      schemaVersion: resource.schema_version ?? 0,
      deposed,
      tainted: resource.tainted ?? false,
      dependencies: resource.depends_on ?? [],
      stored: mapOf(values),
      live: mapOf(values),
      marks: resource.sensitive_values ?? {},
    });
  }

  function find(resource: ResourceChange): HeldObject | undefined {
    const { before, before_sensitive: marks = {} } = resource.change;
    if (resource.mode !== 'managed') return undefined;
    const key = keyOf(resource);
    if (!held.has(key) && isJsonObject(before))
      held.set(key, { ...blank(resource), deposed: resource.deposed, stored: before, live: before, marks });
    return held.get(key);
  }

  for (const drift of plan.resource_drift) {
    const object = find(drift);
    if (!object) continue;
    if (isJsonObject(drift.change.before)) object.stored = drift.change.before;
    if (!isJsonObject(drift.change.after)) object.live = undefined;
    moveBack(object, drift);
  }
  for (const resource of plan.resource_changes) {
    const object = find(resource);
    if (!object) continue;
    const { importing } = resource.change;
    object.tainted ||= resource.action_reason === 'replace_because_tainted';
    object.createsFirst = isCreateBeforeDestroy(resource);
    moveBack(object, resource);
    if (!importing) continue;
    object.stored = undefined;
    if (typeof importing.id === 'string') object.precedent.importId = importing.id;
  }
  return held;
}
