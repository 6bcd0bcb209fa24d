// A state file gives the type of each value whose schema leaves that open. A plan's JSON does not.
import { unzipSync } from 'fflate';
import protobuf from 'protobufjs';
import { z } from 'zod';
import { decodeValues, isValues, mapOpenValues, type OpenType, typeLike, type ValueType } from '../cloud';
import type { Json } from '../contract';
import { toExactJson } from '../plan';

/** A number too long for a float is held as text, which only `toExactJson` tells from real text. */
function scalarTypeOf(value: Json): OpenType {
  if (typeof value === 'boolean') return 'bool';
  return toExactJson(value).startsWith('"') ? 'string' : 'number';
}

export function exactTypeLike(value: Json, hint: OpenType | undefined): OpenType {
  return typeLike(value, hint, scalarTypeOf);
}

export function typed(value: Json, hint?: OpenType): Json {
  return value === null ? null : { value, type: exactTypeLike(value, hint) };
}

/** Gives each value of no fixed type, at any depth, its type. */
export function withTypes(value: Json, type: ValueType | undefined, hint?: OpenType): Json {
  return type === 'dynamic' ? typed(value, hint) : mapOpenValues(value, type, typed);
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
