import { asUnconfirmed, type Facts, type Pack, withAdditions } from '../../cloud';
import type { CloudObject, JsonObject } from '../../contract';
import { groupBy } from '../../plan';
import type { BlockUse } from '../../plan/node';
import { withLeftovers } from './leftovers';
import { fieldsOf, sketchBlock, type Use, useOfObject } from './sketch-block';

/** A block of the code, or a resource of a state with the values of its instances. */
export type TypeUse = BlockUse & Use & { schemaVersion?: number; instances?: JsonObject[] };

export interface Sketched {
  pack: Pack;
  /** The types, and the fields of known types, that are in no real schema. */
  guessed: string[];
}

/** The sandbox finds and shows an object by these. */
const identity = /^(id|name)$/;
/** Those, and the arguments that mean the same in every type of a cloud. */
const conventions = /^(id|name|location|region|zone|project|resource_group_name|tags|labels)$/;

/** Every object has one, whether or not the code reads it. */
const readsId: Use = { arguments: [], blocks: [], reads: [[{ field: 'id' }]] };

/** A pack that has all that these blocks use: on top of `base`, or for a provider that Planlab lacks, alone. */
export function sketchPack(provider: string, uses: TypeUse[], objects: CloudObject[], base?: Pack): Sketched {
  const keyOf = (kind: Facts['kind'], type: string): string =>
    kind === 'provider' ? kind : `${kind}.${type}`;
  const objectsOf = groupBy(objects, ({ type }) => type);
  const sketches = new Map<string, Facts>();
  const guessed: string[] = [];
  const settings: TypeUse = { kind: 'provider', type: '', provider, arguments: [], blocks: [], reads: [] };

  for (const [key, group] of groupBy([settings, ...uses], ({ kind, type }) => keyOf(kind, type))) {
    const { kind, type: written } = group[0] ?? settings;
    const type = kind === 'provider' ? (base?.names(kind)[0] ?? provider) : written;
    const { block: known, schemaVersion: knownVersion = 0 } = base?.facts(kind, type) ?? {};
    // Terraform refuses a state that a later release wrote.
    const schemaVersion = group.reduce((most, use) => Math.max(most, use.schemaVersion ?? 0), knownVersion);
    const stored = kind === 'resource' ? (objectsOf.get(type) ?? []) : [];
    const all = [...group, ...stored.map(({ attributes }) => useOfObject(attributes))];
    const block = sketchBlock(known || kind === 'provider' ? all : [...all, readsId], {
      type,
      known,
      isTyped: false,
      ruled: base ? conventions : identity,
    });
    const whole = withLeftovers(
      block,
      group.flatMap(({ instances = [] }) => instances),
      known,
    );
    if (known && fieldsOf(whole).length === 0 && schemaVersion === knownVersion) continue;
    guessed.push(...(known ? fieldsOf(block).map((field) => `${type}.${field}`) : [type]));
    const facts = { provider, version: '', type, kind, schemaVersion, confirmed: false, sketched: true };
    sketches.set(key, { ...facts, block: asUnconfirmed(whole) });
  }

  const pack: Pack = {
    provider,
    version: '',
    names: (kind) => [...sketches.values()].flatMap((facts) => (facts.kind === kind ? facts.type : [])),
    has: (kind, type) => sketches.has(keyOf(kind, type)),
    facts: (kind, type) => sketches.get(keyOf(kind, type)),
  };
  return { pack: base ? withAdditions(base, pack) : pack, guessed: [...new Set(guessed)] };
}
