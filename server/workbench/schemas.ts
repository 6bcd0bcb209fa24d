import { z } from 'zod';
import { type Block, catalogueEntry, catalogueTypes } from '../cloud';
import {
  isJsonObject,
  type Json,
  jsonSchema,
  type SchemaAttribute,
  type SchemaBlock,
  type SchemaIndex,
  UserError,
} from '../contract';
import { emptySnapshot, type Engine } from '../engine';

export type SchemaKind = keyof SchemaIndex;
type Entry = { kind: SchemaKind; type: string; block: SchemaBlock };

const kinds = ['resource', 'data', 'provider'] as const;
const flag = z.boolean().optional();
const realBlockSchema = z.object({
  attributes: z
    .record(
      z.string(),
      z.object({
        type: jsonSchema.default('object'),
        description: z.string().optional(),
        ...{ required: flag, optional: flag, sensitive: flag, deprecated: flag },
      }),
    )
    .default({}),
  get block_types() {
    return z.record(z.string(), z.object({ block: realBlockSchema })).optional();
  },
});
const typesSchema = z.record(z.string(), z.object({ block: realBlockSchema })).default({});
const reportSchema = z.object({
  provider_schemas: z.record(
    z.string(),
    z.object({
      provider: z.object({ block: realBlockSchema.optional() }).optional(),
      resource_schemas: typesSchema,
      data_source_schemas: typesSchema,
    }),
  ),
});

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

function typeName(type: Json | undefined): string {
  if (!Array.isArray(type)) return String(type);
  const [kind, element] = type;
  return isJsonObject(element) || kind === 'tuple' ? String(kind) : `${String(kind)}(${typeName(element)})`;
}

function flagsOf(
  attribute: Omit<z.infer<typeof realBlockSchema>['attributes'][string], 'description'>,
): Omit<SchemaAttribute, 'replaces'> {
  const { type, required = false, optional = false, sensitive = false, deprecated = false } = attribute;
  return { type: typeName(type), required, settable: required || optional, sensitive, deprecated };
}

function fromSandbox({ attributes, blocks }: Block, kind: SchemaKind): SchemaBlock {
  return {
    attributes: mapValues(attributes, (attribute): SchemaAttribute => {
      const flags = flagsOf(attribute);
      const replaces = attribute.replaces
        ? 'always'
        : attribute.replacesWhen || attribute.replacesOn
          ? 'sometimes'
          : 'never';
      return {
        ...flags,
        default: attribute.default,
        replaces: kind === 'resource' && flags.settable ? replaces : null,
        replacesWhen: attribute.replacesWhen,
      };
    }),
    blocks: mapValues(blocks, ({ block }) => fromSandbox(block, kind)),
  };
}

function fromReal({ attributes, block_types = {} }: z.infer<typeof realBlockSchema>): SchemaBlock {
  return {
    attributes: mapValues(attributes, (value) => ({
      ...flagsOf(value),
      replaces: null,
      description: value.description,
    })),
    blocks: mapValues(block_types, ({ block }) => fromReal(block)),
  };
}

/** For completion and hover: the sandbox's catalogue, and what the real providers say about themselves. */
export class Schemas {
  private real: Promise<Entry[]> | undefined;

  constructor(private readonly engine: Engine) {}

  async index(): Promise<SchemaIndex> {
    const index: SchemaIndex = {
      resource: catalogueTypes('resource'),
      data: catalogueTypes('data'),
      provider: catalogueTypes('provider'),
    };
    for (const { kind, type } of await this.realEntries()) index[kind].push(type);
    return index;
  }

  async block(kind: string, type: string): Promise<SchemaBlock> {
    const known = kinds.find((candidate) => candidate === kind);
    const facts = known && catalogueEntry(known, type);
    if (facts) return fromSandbox(facts.block, known);
    const matches = (entry: Entry): boolean => entry.kind === kind && entry.type === type;
    const entry = (await this.realEntries()).find(matches);
    if (!entry) throw new UserError(`There is no schema for the ${kind} type ${type}.`, 'not-found');
    return entry.block;
  }

  private realEntries(): Promise<Entry[]> {
    return (this.real ??= this.askProviders().catch((error: unknown) => {
      this.real = undefined;
      throw error;
    }));
  }

  private async askProviders(): Promise<Entry[]> {
    const blocks = this.engine.toolchain.providers.map(({ name }) => `provider "${name}" {}`);
    const source = [...blocks, 'resource "terraform_data" "built_in" {}'].join('\n');
    const snapshot = { ...emptySnapshot('schemas'), files: new Map([['main.tf', Buffer.from(source)]]) };
    const init = await this.engine.run(snapshot, ['init']);
    const report = await this.engine.run(init.snapshot, ['providers', 'schema', '-json']);
    if (report.exitCode !== 0)
      throw new Error(`The providers gave no schemas: ${init.output}${report.output}`);
    const { provider_schemas } = reportSchema.parse(JSON.parse(report.stdout));
    return Object.entries(provider_schemas).flatMap(
      ([address, { provider, resource_schemas, data_source_schemas }]) => {
        const own = {
          [address.slice(address.lastIndexOf('/') + 1)]: { block: provider?.block ?? { attributes: {} } },
        };
        const kinds = [
          ['resource', resource_schemas],
          ['data', data_source_schemas],
          ['provider', own],
        ] as const;
        return kinds.flatMap(([kind, types]) =>
          Object.entries(types).map(([type, { block }]) => ({ kind, type, block: fromReal(block) })),
        );
      },
    );
  }
}
