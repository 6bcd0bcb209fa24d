// Packs for other providers, made from what `terraform providers schema -json` prints.
import { z } from 'zod';
import { decodeText, isJsonObject, type Json, jsonSchema, UserError } from '../../contract';
import type { Attribute, Block, Facts, NestedBlock, ValueType } from '../schema';
import { mapValues } from '../values';
import { asUnconfirmed } from './additions';
import type { Pack } from './pack';

const flag = z.boolean().optional();
const nestingSchema = z.enum(['single', 'group', 'list', 'set', 'map']);
type AttributeReport = Pick<Attribute, 'required' | 'optional' | 'computed' | 'sensitive' | 'deprecated'> & {
  type?: Json;
  write_only?: boolean;
  nested_type?: { nesting_mode: z.infer<typeof nestingSchema>; attributes: Record<string, AttributeReport> };
};
const attributeSchema: z.ZodType<AttributeReport> = z.object({
  type: jsonSchema.optional(),
  ...{ required: flag, optional: flag, computed: flag, sensitive: flag, deprecated: flag, write_only: flag },
  nested_type: z
    .object({
      nesting_mode: nestingSchema,
      attributes: z.record(
        z.string(),
        z.lazy(() => attributeSchema),
      ),
    })
    .optional(),
});
const blockSchema = z.object({
  attributes: z.record(z.string(), attributeSchema).optional(),
  get block_types() {
    const limit = z.int().optional();
    const nested = z.object({
      nesting_mode: nestingSchema,
      min_items: limit,
      max_items: limit,
      block: blockSchema,
    });
    return z.record(z.string(), nested).optional();
  },
});
const typeSchema = z.object({ version: z.int().default(0), block: blockSchema.default({}) });
const typesSchema = z.record(z.string(), typeSchema).default({});
const providerSchema = z.object({
  provider: typeSchema.prefault({}),
  resource_schemas: typesSchema,
  data_source_schemas: typesSchema,
  ephemeral_resource_schemas: typesSchema,
});
const reportSchema = z.object({
  provider_schemas: z.record(z.string().regex(/^[\w.:-]+\/[\w-]+\/[\w-]+$/), z.unknown()),
});

/** A tuple, or a collection of values of no fixed type, is left to Terraform as a value of no fixed type. */
function typeOf(type: Json | undefined): ValueType {
  if (type === 'string' || type === 'number' || type === 'bool') return type;
  const [kind, inner] = Array.isArray(type) ? type : [];
  if (kind === 'object' && isJsonObject(inner)) return [kind, mapValues(inner, typeOf)];
  return kind === 'list' || kind === 'set' || kind === 'map' ? [kind, typeOf(inner)] : 'dynamic';
}

function attributeOf({ type, nested_type, write_only, ...flags }: AttributeReport): Attribute {
  if (!nested_type) return { ...flags, writeOnly: write_only, type: typeOf(type) };
  const fields = mapValues(nested_type.attributes, attributeOf);
  const omissible = Object.keys(fields).filter((name) => !fields[name]?.required);
  const object: ValueType = ['object', mapValues(fields, (field) => field.type), omissible];
  const { nesting_mode: nesting } = nested_type;
  return {
    ...flags,
    sensitive: flags.sensitive ?? Object.values(fields).some(({ sensitive }) => sensitive),
    type: nesting === 'single' || nesting === 'group' ? object : [nesting, object],
  };
}

function blockOf({ attributes = {}, block_types = {} }: z.infer<typeof blockSchema>): Block {
  const blocks = Object.entries(block_types).flatMap(
    ([name, { nesting_mode: mode, min_items: min, max_items: max, block }]): [string, NestedBlock][] =>
      mode === 'map'
        ? []
        : [[name, { nesting: mode === 'group' ? 'single' : mode, min, max, block: blockOf(block) }]],
  );
  return { attributes: mapValues(attributes, attributeOf), blocks: Object.fromEntries(blocks) };
}

function packOf(provider: string, report: z.infer<typeof providerSchema>): Pack {
  const tables = {
    provider: { [provider]: report.provider },
    resource: report.resource_schemas,
    data: report.data_source_schemas,
    ephemeral: report.ephemeral_resource_schemas,
  };
  const known = new Map<object, Facts>();
  const has: Pack['has'] = (kind, type) => Object.hasOwn(tables[kind], type);
  return {
    provider,
    version: '',
    names: (kind) => Object.keys(tables[kind]),
    has,
    facts(kind, type) {
      const entry = has(kind, type) ? tables[kind][type] : undefined;
      if (entry && !known.has(entry)) {
        const block = asUnconfirmed(blockOf(entry.block));
        known.set(entry, {
          provider,
          version: '',
          type,
          kind,
          schemaVersion: entry.version,
          confirmed: false,
          block,
        });
      }
      return entry && known.get(entry);
    },
  };
}

/** By their full addresses, the providers that `isWanted` chooses. `name` is the file's, for messages. */
export function readOwnProviders(
  name: string,
  bytes: Uint8Array,
  isWanted: (address: string) => boolean,
): Map<string, Pack> {
  const { text, problem } = decodeText(bytes);
  if (problem) throw new UserError(`${name} ${problem.message}`);
  try {
    return new Map(
      Object.entries(reportSchema.parse(JSON.parse(text)).provider_schemas)
        .filter(([address]) => isWanted(address))
        .map(([address, report]) => [
          address,
          packOf(address.replace(/.*\//, ''), providerSchema.parse(report)),
        ]),
    );
  } catch (error) {
    const cause =
      error instanceof z.ZodError
        ? `${error.issues[0]?.path.join('.') || 'its top level'} is missing or wrong`
        : 'it is not JSON';
    throw new UserError(`${name} must hold the output of "terraform providers schema -json", but ${cause}.`);
  }
}
