import path from 'node:path';
import { Client, credentials } from '@grpc/grpc-js';
import { loadSync, type MessageTypeDefinition, type ServiceDefinition } from '@grpc/proto-loader';
import {
  type Block,
  decodeValues,
  encodeValues,
  type Facts,
  type Path,
  type ProviderName,
  type Values,
  type ValueType,
} from '../../cloud';
import { conformanceFolder } from '../files';
import type { Planner } from '../survey/ask';
import { complete } from '../survey/configuration';
import { realProviderBinary } from './install';
import { startPlugin } from './process';
import { dummyConfigurations, providerVersions } from './providers';

interface WireAttribute {
  name: string;
  type: string;
}
interface WireBlock {
  attributes: WireAttribute[];
  blocks: { name: string; block: WireBlock; nesting: number; min?: number; max?: number }[];
}
interface WireSchemas {
  provider: Buffer;
  resources: Record<string, Buffer>;
  dataSources: Record<string, Buffer>;
  ephemeral?: Record<string, Buffer>;
}
interface WirePath {
  steps: { name?: string; key?: string; index?: number }[];
}
interface Diagnosed {
  diagnostics: { severity: number; summary?: string; detail?: string; attribute?: WirePath }[];
}
interface WirePlan extends Diagnosed {
  planned?: { msgpack: Buffer };
  requiresReplace: WirePath[];
}

export interface Complaint {
  path: Path;
  text: string;
}

export interface RealProvider {
  names(kind: Facts['kind']): string[];
  /** What a type's schema says, which leaves out defaults and what forces replacement. */
  schemaOf(kind: Facts['kind'], type: string): Facts | undefined;
  /** The provider's complaints about a configuration. */
  validate(type: string, config: Values): Promise<Complaint[]>;
  plannerOf(type: string): Planner;
  stop(): Promise<void>;
}

const protocol = loadSync(path.join(conformanceFolder, 'real/plugin5.proto'), {
  longs: Number,
  arrays: true,
});
const service = protocol['tfplugin5.Provider'] as ServiceDefinition;
const schemaMessage = protocol['tfplugin5.Schema'] as MessageTypeDefinition<
  object,
  { version?: number; block: WireBlock }
>;
const nestings = [undefined, 'single', 'list', 'set'] as const;
const ERROR = 1;

function readBlock(wire: WireBlock): Block {
  const block: Block = { attributes: {}, blocks: {} };
  for (const { name, type, ...flags } of wire.attributes) {
    block.attributes[name] = { type: JSON.parse(type) as ValueType, ...flags };
  }
  for (const { name, nesting: code, block: inner, ...limits } of wire.blocks) {
    const nesting = nestings[code];
    if (!nesting) throw new Error(`The block ${name} is nested in a way that the sandbox does not model.`);
    block.blocks[name] = { nesting, ...limits, block: readBlock(inner) };
  }
  return block;
}

function readPath({ steps }: WirePath): Path {
  return steps.map((step) => step.name ?? step.key ?? step.index ?? 0);
}

function errorsOf({ diagnostics }: Diagnosed): Complaint[] {
  return diagnostics
    .filter(({ severity }) => severity === ERROR)
    .map(({ summary, detail, attribute }) => ({
      path: attribute ? readPath(attribute) : [],
      text: [summary, detail].filter(Boolean).join(': '),
    }));
}

/** Starts a real provider and configures it with dummy credentials. */
export async function startRealProvider(
  name: ProviderName,
  env: Record<string, string>,
  version = providerVersions[name],
  { settings = {}, planMilliseconds }: { settings?: Values; planMilliseconds?: number } = {},
): Promise<RealProvider> {
  let schemas: WireSchemas | undefined;

  function schemasOf(kind: Facts['kind']): Record<string, Buffer> {
    if (!schemas) return {};
    const { provider, resources, dataSources, ephemeral = {} } = schemas;
    return { provider: { [name]: provider }, resource: resources, data: dataSources, ephemeral }[kind];
  }

  function schemaOf(kind: Facts['kind'], type: string): Facts | undefined {
    const bytes = schemasOf(kind)[type];
    if (!bytes) return undefined;
    const { version: schemaVersion = 0, block } = schemaMessage.deserialize(bytes);
    const confirmed = kind !== 'resource';
    return { provider: name, version, type, kind, schemaVersion, confirmed, block: readBlock(block) };
  }

  async function connect(): Promise<{ client: Client; stop(): Promise<void> }> {
    const plugin = await startPlugin(await realProviderBinary(name, version), env);
    const client = new Client(`unix:${plugin.address}`, credentials.createInsecure(), {
      'grpc.max_receive_message_length': -1,
    });
    async function stop(): Promise<void> {
      client.close();
      await plugin.stop();
    }
    try {
      schemas ??= await call<WireSchemas>(client, 'GetSchema', {});
      const config = encodeValues(
        complete((schemaOf('provider', name) as Facts).block, { ...dummyConfigurations[name], ...settings }),
      );
      const errors = errorsOf(await call(client, 'Configure', { terraformVersion: '1.15.5', config }));
      if (errors.length > 0)
        throw new Error(`${name} would not configure: ${errors.map(({ text }) => text).join('\n')}`);
      return { client, stop };
    } catch (error) {
      await stop();
      throw error;
    }
  }

  let connection = await connect();

  async function request<T>(method: string, message: object): Promise<T | undefined> {
    try {
      return await call<T>(connection.client, method, message, planMilliseconds);
    } catch {
      // A made-up value can make a provider panic, which ends its process.
      await connection.stop();
      connection = await connect();
      return undefined;
    }
  }

  return {
    names: (kind) => Object.keys(schemasOf(kind)).sort(),
    schemaOf,
    async validate(typeName, config) {
      const response = await request<Diagnosed>('ValidateResourceTypeConfig', {
        typeName,
        config: encodeValues(config),
      });
      return response ? errorsOf(response) : [];
    },
    plannerOf: (typeName) => async (prior, proposed, config) => {
      const message = {
        typeName,
        prior: encodeValues(prior ?? null),
        proposed: encodeValues(proposed),
        config: encodeValues(config),
      };
      const response = await request<WirePlan>('PlanResourceChange', message);
      if (!response) return { failure: 'crashed' };
      const [error] = errorsOf(response);
      if (error || !response.planned) return { failure: 'refused', reason: error?.text };
      return {
        planned: decodeValues(response.planned) ?? {},
        replace: response.requiresReplace.map(readPath),
      };
    },
    stop: () => connection.stop(),
  };
}

function call<T>(client: Client, name: string, message: object, milliseconds = 120_000): Promise<T> {
  const method = service[name];
  if (!method) throw new Error(`plugin5.proto has no call named ${name}.`);
  return new Promise((resolve, reject) => {
    client.makeUnaryRequest(
      method.path,
      method.requestSerialize,
      method.responseDeserialize,
      message,
      { deadline: Date.now() + milliseconds },
      (error, response) => (error ? reject(error) : resolve(response as T)),
    );
  });
}
