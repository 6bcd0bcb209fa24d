import { isJsonObject, type Json, type JsonObject } from '../../contract';
import type { Body, Expression, HclFile } from './expression';

/** What one file says about how Terraform has to be started, whether it is written in HCL or in JSON. */
export interface Outline {
  /** A backend's type, or `cloud` for a `cloud` block. */
  backend?: string;
  /** The arguments of a `backend` block. Whatever is not a constant is null. */
  backendSettings?: JsonObject;
  /** From `required_providers`, or from the `provider` blocks of a lock file. */
  providers: {
    name: string;
    source?: string;
    version?: string;
    constraints?: string;
    isBlock: boolean;
    aliases: string[];
  }[];
  requiredVersions: string[];
  modules: { name: string; source?: string; version?: string }[];
  /** Of its resources and data sources. */
  types: string[];
  /** In `constants`, an argument that is not written out is null. */
  lookups: { type: string; name: string; constants: JsonObject }[];
  /** The arguments of resources that are written as a length of time, such as "5m". */
  durations: { type: string; name: string; argument: string; seconds: number }[];
  /** In HCL, the resources that have provisioners. Each of their arguments is a whole `name = value`, as written. */
  provisioned: {
    type: string;
    name: string;
    provisioners: { kind: string; statements: Partial<Record<string, string>> }[];
  }[];
  /** In a file of Terraform's own settings: where each host's module registry is. */
  hosts: { name: string; modules?: string }[];
  variables: { name: string; sensitive: boolean; ephemeral: boolean }[];
}

/** In JSON, a block or a label may be one object or a list of them. */
function entriesOf(value: Json | undefined): [string, Json][] {
  if (Array.isArray(value)) return value.flatMap(entriesOf);
  return isJsonObject(value) ? Object.entries(value).filter(([key]) => key !== '//') : [];
}

function valuesAt(value: Json | undefined, key: string): Json[] {
  return entriesOf(value).flatMap(([name, inner]) => (name === key ? [inner] : []));
}

function textAt(value: Json | undefined, key: string): string | undefined {
  const [found] = valuesAt(value, key);
  return typeof found === 'string' || typeof found === 'boolean' ? String(found) : undefined;
}

function labelled(labels: string[] = [], body: Json): Json {
  return labels.reduceRight((inner, label) => ({ [label]: inner }), body);
}

/** The only list that matters here is of provider aliases, which JSON writes as strings. */
function nameIn(item: Expression): Json {
  return item.kind === 'reference' ? item.steps.join('.') : null;
}

/** An expression as Terraform's JSON syntax would have it. Whatever is not a constant is null. */
function asJson(expression: Expression): Json {
  if (expression.kind === 'literal') return expression.value;
  if (expression.kind === 'tuple') return expression.items.map(nameIn);
  if (expression.kind === 'blocks') return expression.items.map(asJson);
  if (expression.kind !== 'object') return null;
  const { fields, labels }: Body = expression;
  return labelled(labels, Object.fromEntries([...fields].map(([name, value]) => [name, asJson(value)])));
}

const secondsIn: Partial<Record<string, number>> = { s: 1, m: 60, h: 3600 };

function durationsIn(file: Json): Outline['durations'] {
  return entriesOf(valuesAt(file, 'resource')).flatMap(([type, named]) =>
    entriesOf(named).flatMap(([name, body]) =>
      entriesOf(body).flatMap(([argument, value]) => {
        const [, count, unit = ''] = (typeof value === 'string' && /^(\d+)([smh])$/.exec(value)) || [];
        return count ? [{ type, name, argument, seconds: Number(count) * (secondsIn[unit] ?? 1) }] : [];
      }),
    ),
  );
}

export function outlineOfJson(file: Json): Outline {
  const settings = valuesAt(file, 'terraform');
  const [backend] = entriesOf(valuesAt(settings, 'backend'));
  const required = entriesOf(valuesAt(settings, 'required_providers')).map(([name, entry]) => ({
    name,
    source: textAt(entry, 'source'),
    constraints: typeof entry === 'string' ? entry : textAt(entry, 'version'),
    isBlock: false,
    aliases: valuesAt(entry, 'configuration_aliases')
      .flat()
      .filter((alias) => typeof alias === 'string'),
  }));
  // A lock file names a provider by its full address. In a module, `version` is an old place for a constraint.
  const blocks = entriesOf(valuesAt(file, 'provider')).map(([name, body]) => ({
    name,
    isBlock: true,
    aliases: [textAt(body, 'alias') ?? []].flat(),
    ...(name.includes('/')
      ? { source: name, version: textAt(body, 'version'), constraints: textAt(body, 'constraints') }
      : { constraints: textAt(body, 'version') }),
  }));
  return {
    backend: valuesAt(settings, 'cloud').length > 0 ? 'cloud' : backend?.[0],
    backendSettings: backend && Object.fromEntries(entriesOf(backend[1])),
    providers: [...required, ...blocks],
    requiredVersions: valuesAt(settings, 'required_version').filter((value) => typeof value === 'string'),
    modules: entriesOf(valuesAt(file, 'module')).map(([name, body]) => ({
      name,
      source: textAt(body, 'source'),
      version: textAt(body, 'version'),
    })),
    types: ['resource', 'data', 'ephemeral'].flatMap((kind) =>
      entriesOf(valuesAt(file, kind)).map(([type]) => type),
    ),
    lookups: entriesOf(valuesAt(file, 'data')).flatMap(([type, named]) =>
      entriesOf(named).map(([name, body]) => ({
        type,
        name,
        constants: Object.fromEntries(entriesOf(body)),
      })),
    ),
    durations: durationsIn(file),
    provisioned: [],
    hosts: entriesOf(valuesAt(file, 'host')).map(([name, body]) => ({
      name,
      modules: textAt(valuesAt(body, 'services'), 'modules.v1'),
    })),
    variables: entriesOf(valuesAt(file, 'variable')).map(([name, body]) => ({
      name,
      sensitive: textAt(body, 'sensitive') === 'true',
      ephemeral: textAt(body, 'ephemeral') === 'true',
    })),
  };
}

function provisionedIn({ blocks, text }: HclFile): Outline['provisioned'] {
  return blocks.flatMap(({ type: mode, labels: [type = '', name = ''], body }) => {
    const nested = body.fields.get('provisioner');
    if (mode !== 'resource' || nested?.kind !== 'blocks') return [];
    const provisioners = nested.items
      .filter((item) => item.kind === 'object')
      .map(({ labels: [kind = ''] = [], fields }) => ({
        kind,
        statements: Object.fromEntries(
          [...fields].map(([key, { statement }]) => [
            key,
            statement && text.slice(statement.start, statement.end),
          ]),
        ),
      }));
    return [{ type, name, provisioners }];
  });
}

export function outlineOfHcl(file: HclFile): Outline {
  const outline = outlineOfJson(
    file.blocks
      .filter(({ type }) => type !== 'locals' && type !== 'output')
      .map(({ type, labels, body }) => labelled([type, ...labels], asJson(body))),
  );
  return { ...outline, provisioned: provisionedIn(file) };
}
