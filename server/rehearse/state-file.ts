import { randomUUID } from 'node:crypto';
import {
  definitionOf,
  filterEntries,
  mapOf,
  mapValues,
  type Pack,
  type OpenType,
  withOpenBlocks,
} from '../cloud';
import type { Json, JsonObject } from '../contract';
import type { ServedProvider } from '../engine';
import {
  childOf,
  formatAddress,
  groupBy,
  isFlagged,
  keysOf,
  parseAddress,
  type Plan,
  toExactJson,
} from '../plan';
import type { HeldObject } from './held';
import { addressUnder, attributeTypes, packFor } from './providers';
import { typed, exactTypeLike, withTypes } from './value-types';

/** Values as a state file has them. */
export function asStored(
  { type, types }: HeldObject,
  values: JsonObject,
  pack: Pack | undefined,
): JsonObject {
  const known = attributeTypes(type, pack);
  // The provider copies `input` to `output`, whose own type is not known while it changes.
  const hintFor = (name: string): OpenType | undefined => types[name === 'output' ? 'input' : name];
  return mapValues(values, (value, name) => withTypes(value, known[name], hintFor(name)));
}

/** The paths of the marked parts of a value. An element of a set has no path, so it marks the whole set. */
function markedPaths(marks: Json | undefined, type: OpenType | undefined): Json[][] {
  const [kind, inner] = Array.isArray(type) ? type : [];
  if (marks === true || (kind === 'set' && isFlagged(marks))) return [[]];
  return keysOf(marks).flatMap((key) => {
    const step: Json =
      typeof key === 'string' && kind !== 'map'
        ? { type: 'get_attr', value: key }
        : { type: 'index', value: { value: key, type: typeof key } };
    const next = kind === 'object' || kind === 'tuple' ? childOf(inner, key) : inner;
    return markedPaths(childOf(marks, key), next).map((path) => [step, ...path]);
  });
}

function instanceOf(object: HeldObject, pack: Pack | undefined): JsonObject {
  const { address, type, stored = {}, live = {} } = object;
  const facts = pack?.facts('resource', type);
  // The sandbox's refresh leaves these as the state has them, so their drift cannot be played again.
  const unread = facts ? (definitionOf(type, pack).stateOnly ?? []) : [];
  const attributes = asStored(
    object,
    { ...stored, ...filterEntries(live, (name) => unread.includes(name)) },
    pack,
  );
  const known = attributeTypes(type, pack);
  const types = mapValues(stored, (value, name): OpenType => {
    if (known[name] === 'dynamic') return mapOf(attributes[name]).type ?? null;
    return (known[name] as OpenType | undefined) ?? exactTypeLike(value, ['map', 'string']);
  });
  const key = parseAddress(address).at(-1)?.key;
  return {
    ...(key !== undefined && { index_key: key }),
    ...(object.tainted && { status: 'tainted' }),
    ...(object.deposed && { deposed: object.deposed }),
    schema_version: facts?.schemaVersion ?? object.schemaVersion,
    attributes: facts ? withOpenBlocks(facts.block, attributes) : attributes,
    sensitive_attributes: markedPaths(mapOf(object.marks), ['object', types]),
    ...(object.dependencies.length > 0 && { dependencies: object.dependencies }),
    ...(object.createsFirst && { create_before_destroy: true }),
  };
}

/** `prior_state` has an output's new value wherever that is known, and the change has its old one. */
function outputsOf({ prior_state: state, output_changes: changes }: Plan): JsonObject {
  const outputs = state?.values?.outputs ?? {};
  return Object.fromEntries(
    Object.keys({ ...outputs, ...changes }).flatMap((name) => {
      const [output, change] = [outputs[name], changes[name]];
      const value = (change ? change.before : output?.value) ?? null;
      const sensitive = output?.sensitive === true || isFlagged(change?.before_sensitive);
      return value === null
        ? []
        : [[name, { ...mapOf(typed(value, output?.type)), ...(sensitive && { sensitive }) }]];
    }),
  );
}

export function stateText(resources: Json[], outputs: JsonObject): Buffer {
  // Any engine reads a state that claims an early version.
  const state = {
    version: 4,
    terraform_version: '1.0.0',
    serial: 1,
    lineage: randomUUID(),
    outputs,
    resources,
  };
  return Buffer.from(`${toExactJson(state, 2)}\n`);
}

export function stateFile(
  plan: Plan,
  objects: HeldObject[],
  served: ServedProvider[],
  registry: string,
): Buffer {
  const placed = objects
    .filter(({ stored }) => stored)
    .map((object) => {
      const segments = parseAddress(object.address);
      return { object, module: formatAddress(segments.slice(0, -1)), block: segments.at(-1)?.name ?? '' };
    });
  const resources = [...groupBy(placed, ({ module, block }) => `${module} ${block}`).values()].flatMap(
    (group) =>
      group.slice(0, 1).map(({ object: { type, provider }, module, block }) => ({
        ...(module && { module }),
        mode: 'managed',
        type,
        name: block.slice(type.length + 1),
        // Terraform takes the alias from the code, for every object that the code still declares.
        provider: `provider[${JSON.stringify(addressUnder(registry, provider))}]`,
        instances: group.map(({ object }) => instanceOf(object, packFor(served, provider))),
      })),
  );
  return stateText(resources, outputsOf(plan));
}
