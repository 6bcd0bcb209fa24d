import { createHash } from 'node:crypto';
import path from 'node:path';
import { z } from 'zod';
import { isRemotePlace, objectId, remotePlaces, withRemoteState } from '../cloud';
import { isJsonObject, type Json, type JsonObject, jsonSchema, type StateRef } from '../contract';
import type { Files, Snapshot } from './snapshot';
import { parseJson, readByGo } from './state-json';
import { backendPlace, contentAt, defaultStateFile, type Holder } from './state-location';
import { contextOf } from './stored-context';

export { parseJson };

const stateFileSchema = readByGo({
  version: z.literal(4),
  outputs: z.record(z.string(), z.object({ value: jsonSchema, sensitive: z.boolean().optional() })).nullish(),
  resources: z
    .array(
      readByGo({
        module: z.string().optional(),
        mode: z.string(),
        type: z.string(),
        name: z.string(),
        provider: z.string(),
        instances: z.array(
          readByGo({
            index_key: z.union([z.string(), z.number()]).optional(),
            status: z.string().optional(),
            deposed: z.string().optional(),
            schema_version: z.int().catch(0),
            // It came from JSON.parse, so there is no need to walk it again.
            attributes: z.custom<JsonObject>(isJsonObject).optional(),
            sensitive_attributes: z.array(z.array(z.object({ value: z.unknown() }))).catch([]),
          }),
        ),
      }),
    )
    .nullish(),
});

export interface StateInstance {
  address: string;
  type: string;
  /** The provider's short name, such as aws or tls. */
  provider: string;
  id: string;
  attributes: JsonObject;
  /** The attributes that are marked sensitive, in whole or in part. */
  sensitive?: string[];
  tainted: boolean;
  deposed: boolean;
}

export interface State {
  /** False when there is a file, but it is not a state that Terraform could read. */
  readable: boolean;
  /** Managed instances only: no data sources. */
  instances: StateInstance[];
  /** Of its resources and data sources, each with its provider's full address. */
  types: {
    source: string;
    kind: 'resource' | 'data';
    type: string;
    schemaVersion: number;
    instances: JsonObject[];
  }[];
  outputs: Record<string, { value: Json; sensitive: boolean }>;
}

export function idOf(attributes: JsonObject): string {
  return typeof attributes.id === 'string' ? attributes.id : '';
}

// Snapshots share the buffers of unchanged files, so most states are parsed once.
const parsedStates = new WeakMap<Buffer, State>();

export function parseState(content: Buffer | undefined): State {
  if (!content?.length) return { readable: true, instances: [], types: [], outputs: {} };
  const known = parsedStates.get(content);
  if (known) return known;
  const { data, success } = stateFileSchema.safeParse(parseJson(content));
  const instances = (data?.resources ?? [])
    .filter((resource) => resource.mode === 'managed')
    .flatMap(({ module, type, name, provider, instances }) =>
      instances.map(({ index_key: key, status, deposed, attributes = {}, sensitive_attributes: marks }) => ({
        address: `${module ? `${module}.` : ''}${type}.${name}${key === undefined ? '' : `[${JSON.stringify(key)}]`}`,
        type,
        provider: /([^/"]+)"\]/.exec(provider)?.[1] ?? provider,
        id: idOf(attributes) || objectId(type, attributes),
        attributes,
        sensitive: marks.map(([step]) => String(step?.value)),
        tainted: status === 'tainted',
        deposed: deposed !== undefined,
      })),
    );
  const outputs = Object.fromEntries(
    Object.entries(data?.outputs ?? {}).map(([name, { value, sensitive = false }]) => [
      name,
      { value, sensitive },
    ]),
  );
  const types = (data?.resources ?? []).map(({ mode, type, provider, instances: own }) => ({
    source: /provider\["([^"]+)"\]/.exec(provider)?.[1] ?? provider,
    kind: mode === 'data' ? ('data' as const) : ('resource' as const),
    type,
    schemaVersion: own[0]?.schema_version ?? 0,
    instances: own.map(({ attributes = {} }) => attributes),
  }));
  const state = { readable: success, instances, types, outputs };
  parsedStates.set(content, state);
  return state;
}

/** Where a state is kept, as the last `init` left it. Unless one is named, it is the top folder's default one. */
export function statePath(files: Files, state?: StateRef): string {
  return (
    backendPlace(files, state?.root, state?.workspace) ?? path.posix.join(state?.root ?? '', defaultStateFile)
  );
}

/** The default state first, then those of other workspaces and folders, then the remote ones. */
export function allStatePaths({ files, cloud }: Holder): string[] {
  const others = [...files.keys()].filter(
    (name) => name.endsWith('.tfstate') && !name.includes('.terraform/'),
  );
  return [...new Set([statePath(files), ...others, ...remotePlaces(cloud)])];
}

/** The remote states as if they were files, for code that searches a workspace's text. */
export function remoteStateFiles(holder: Holder): [string, Buffer][] {
  return remotePlaces(holder.cloud).map((place) => [
    `${place}.tfstate`,
    contentAt(holder, place) ?? Buffer.alloc(0),
  ]);
}

/** The state of the snapshot's run context, unless another is named. */
export function readState(snapshot: Snapshot, state?: StateRef): State {
  return parseState(stateContent(snapshot, state));
}

export function stateContent(snapshot: Snapshot, state: StateRef = contextOf(snapshot)): Buffer | undefined {
  return contentAt(snapshot, statePath(snapshot.files, state));
}

/** For a scratch copy: the run context's state is this text, wherever it is kept. */
export function withStateContent(snapshot: Snapshot, text: string): Snapshot {
  const place = statePath(snapshot.files, contextOf(snapshot));
  return isRemotePlace(place)
    ? { ...snapshot, cloud: withRemoteState(snapshot.cloud, place, text) }
    : { ...snapshot, files: new Map(snapshot.files).set(place, Buffer.from(text)) };
}

function sortKeys(_key: string, value: unknown): unknown {
  return isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

export function digestOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('base64url').slice(0, 22);
}

/** Blind to layout, serial, lineage and marks, so that a state that was only copied or reformatted is still known. */
export function stateDigest({ instances }: State): string {
  const lines = instances
    .map((instance) => JSON.stringify({ ...instance, sensitive: undefined }, sortKeys))
    .sort();
  return digestOf(lines.join('\n'));
}

export function isKnownState(state: State, digests: string[]): boolean {
  return state.readable && (state.instances.length === 0 || digests.includes(stateDigest(state)));
}
