// A state file gives the type of each value whose schema leaves that open. A plan's JSON does not.
import { unzipSync } from 'fflate';
import protobuf from 'protobufjs';
import { z } from 'zod';
import { decodeValues, isValues, mapValues, type ValueType } from '../cloud';
import { isJsonObject, type Json } from '../contract';
import { toExactJson } from '../plan';

/** Terraform's notation, which has tuples too. */
export type OpenType = Json;

function scalarTypeOf(value: Json): OpenType {
  if (typeof value === 'boolean') return 'bool';
  return toExactJson(value).startsWith('"') ? 'string' : 'number';
}

/** A type for a value: that of `hint` as far as the value allows, and otherwise the type of a literal. */
export function typeLike(value: Json, hint: OpenType | undefined): OpenType {
  if (value === null) return hint ?? 'dynamic';
  if (typeof value !== 'object') return scalarTypeOf(value);
  const [kind, inner] = Array.isArray(hint) ? hint : [];
  const entries = Object.entries(value);
  const isCollection = Array.isArray(value) ? kind === 'list' || kind === 'set' : kind === 'map';
  const hintFor = (key: string): OpenType | undefined => {
    if (isCollection) return inner;
    return Array.isArray(inner) ? inner[Number(key)] : isJsonObject(inner) ? inner[key] : undefined;
  };
  const types = entries.map(([key, item]) => [key, typeLike(item, hintFor(key))] as const);
  const isUniform = new Set(types.map(([, type]) => JSON.stringify(type))).size <= 1;
  if (isCollection && isUniform) return [kind ?? null, types[0]?.[1] ?? inner ?? 'dynamic'];
  return Array.isArray(value)
    ? ['tuple', types.map(([, type]) => type)]
    : ['object', Object.fromEntries(types)];
}

export function typed(value: Json, hint?: OpenType): Json {
  return value === null ? null : { value, type: typeLike(value, hint) };
}

/** Gives each value of no fixed type, at any depth, its type. */
export function withTypes(value: Json, type: ValueType | undefined, hint?: OpenType): Json {
  if (type === 'dynamic') return typed(value, hint);
  if (!Array.isArray(type) || typeof value !== 'object' || value === null) return value;
  const inner = (key: string): ValueType | undefined => (type[0] === 'object' ? type[1][key] : type[1]);
  return Array.isArray(value)
    ? value.map((item) => withTypes(item, inner('')))
    : mapValues(value, (item, key) => withTypes(item, inner(key)));
}

/** The few fields that are read from the `tfplan` entry of a plan file. */
const planFormat = `syntax = "proto3";
message Value { bytes msgpack = 1; }
message Change { repeated Value values = 2; }
message Resource { Change change = 9; string address = 13; }
message Plan { repeated Resource resources = 3; }`;

const planSchema = z.object({
  resources: z.array(
    z.object({
      address: z.string(),
      change: z.object({ values: z.array(z.object({ msgpack: z.instanceof(Uint8Array) })) }),
    }),
  ),
});

/** By address and attribute, the types that the code gave to such values. Only the plan file itself has them. */
export function plannedTypes(
  planFile: string,
  addresses: Set<string>,
): Map<string, Record<string, OpenType>> {
  try {
    const { tfplan } = unzipSync(Buffer.from(planFile, 'base64'), {
      filter: ({ name }) => name === 'tfplan',
    });
    const decoded = protobuf
      .parse(planFormat)
      .root.lookupType('Plan')
      .decode(tfplan ?? new Uint8Array());
    return new Map(
      planSchema.parse(decoded).resources.flatMap(({ address, change }) => {
        const planned = addresses.has(address) && change.values.at(-1);
        const types = Object.entries((planned && decodeValues(planned)) || {}).flatMap(([name, value]) =>
          isValues(value) && 'value' in value && value.type ? [[name, value.type as OpenType] as const] : [],
        );
        return types.length > 0 ? [[address, Object.fromEntries(types)] as const] : [];
      }),
    );
  } catch {
    // The format is Terraform's own, and may change. Any difference that follows is reported.
    return new Map();
  }
}
