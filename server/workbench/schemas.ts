import { z } from 'zod';
import { basisOf, type Block, bundledProviders, effectsIn, mapValues, packOf, packsWith } from '../cloud';
import {
  isJsonObject,
  type Json,
  jsonSchema,
  type SchemaAttribute,
  type SchemaBlock,
  type SchemaIndex,
  UserError,
} from '../contract';
import {
  contextOf,
  emptySnapshot,
  type Engine,
  packsServing,
  providersShown,
  type ServedProvider,
  type Snapshot,
} from '../engine';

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

function fromSandbox(
  { attributes, blocks }: Block,
  effectOf?: ReturnType<typeof effectsIn>,
  prefix = '',
): SchemaBlock {
  return {
    attributes: mapValues(attributes, (attribute, name): SchemaAttribute => {
      const flags = flagsOf(attribute);
      const effect = flags.settable ? effectOf?.(prefix + name, attribute) : undefined;
      return {
        ...flags,
        default: attribute.default,
        replaces: effect?.confirmed ? effect.replaces : null,
        guess: effect?.confirmed ? undefined : effect?.replaces,
        replacesWhen: effect?.when,
      };
    }),
    blocks: mapValues(blocks, ({ block }, name) => fromSandbox(block, effectOf, `${prefix}${name}.`)),
  };
}

function servedIn(snapshot: Snapshot): Promise<ServedProvider[]> {
  return providersShown(snapshot.files, contextOf(snapshot).root, snapshot.cloud);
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

  /** Given a workspace, the types of the provider versions that answer there. Otherwise those of the newest. */
  async index(snapshot?: Snapshot): Promise<SchemaIndex> {
    const packs = snapshot
      ? (await servedIn(snapshot)).map(({ pack }) => pack)
      : bundledProviders.map((name) => packOf(name));
    const namesOf = (kind: SchemaKind): string[] => [...new Set(packs.flatMap((pack) => pack.names(kind)))];
    const index: SchemaIndex = {
      resource: namesOf('resource'),
      data: namesOf('data'),
      provider: namesOf('provider'),
    };
    for (const { kind, type } of await this.realEntries()) index[kind].push(type);
    return index;
  }

  async block(kind: string, type: string, snapshot?: Snapshot): Promise<SchemaBlock> {
    const known = kinds.find((candidate) => candidate === kind);
    const served = known && snapshot ? packsServing(await servedIn(snapshot), known, type).at(-1) : undefined;
    const pack = known && (served ?? packsWith(known, type).next().value);
    const facts = known && pack?.facts(known, type);
    if (pack && facts) {
      if (known !== 'resource') return fromSandbox(facts.block);
      return { ...fromSandbox(facts.block, effectsIn(pack, type)), basis: basisOf(pack, type) };
    }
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
