// One resource of a provider that Planlab lacks would stop the whole rehearsal. So a schema is sketched for that
// provider from what the plan and the code show, and the sandbox stands in for it as for any that a user adds.
import path from 'node:path';
import { mapOf, mapValues } from '../cloud';
import { isJsonObject, type Json, type JsonObject } from '../contract';
import { type Files, ownProvidersFile, providersShown } from '../engine';
import { code, type Expression, keysOf, listOf, type Plan, type Sources } from '../plan';
import { isRealProvider } from '../toolchain';
import { declaredBlocks } from './declared';
import { providerOf } from './held';
import type { Overridden } from './overrides';
import { bundledPacks, sightingsIn, sourceOf } from './providers';

const metaArguments = [
  'count',
  'for_each',
  'provider',
  'depends_on',
  'lifecycle',
  'provisioner',
  'connection',
];

class Sketch {
  /** The values seen for each field. */
  private readonly samples = new Map<string, Json[]>();
  private readonly blocks = new Map<string, Sketch>();
  private readonly marked = new Set<string>();

  private nested(name: string): Sketch {
    const sketch = this.blocks.get(name) ?? new Sketch();
    this.blocks.set(name, sketch);
    return sketch;
  }

  see(name: string, value: Json = null): void {
    const seen = this.samples.get(name) ?? [];
    this.samples.set(name, seen);
    if (value !== null) seen.push(value);
  }

  addValues(values: Json | undefined, marks?: Json): void {
    for (const [name, value] of Object.entries(mapOf(values))) {
      this.see(name, value);
      if (mapOf(marks)[name] === true) this.marked.add(name);
    }
  }

  addCode(body: Expression, skipped: string[] = []): void {
    for (const [name, field] of body.kind === 'object' ? body.fields : []) {
      if (skipped.includes(name)) continue;
      if (field.kind !== 'blocks') this.see(name);
      else for (const item of field.items) this.nested(name).addCode(item.kind === 'loop' ? item.body : item);
    }
  }

  /** The plan has these even for a module whose code is yet to be fetched. */
  addExpressions(expressions: Json | undefined): void {
    for (const [name, expression] of Object.entries(mapOf(expressions))) {
      const isArgument =
        isJsonObject(expression) &&
        keysOf(expression).every((key) => /^(constant_value|references)$/.test(String(key)));
      if (isArgument) this.see(name);
      else for (const item of [expression].flat()) this.nested(name).addExpressions(item);
    }
  }

  /** As `terraform providers schema -json` prints a block. */
  report(): JsonObject {
    const attributes = [...this.samples]
      .filter(([name]) => !this.blocks.has(name))
      .map(
        ([name, seen]) =>
          [
            name,
            { type: typeOf(seen), optional: true, computed: true, sensitive: this.marked.has(name) },
          ] as const,
      );
    const blocks = [...this.blocks].map(([name, sketch]) => {
      const seen = this.samples.get(name) ?? [];
      for (const element of seen.flat()) sketch.addValues(element);
      return [
        name,
        { nesting_mode: seen.some(isJsonObject) ? 'single' : 'list', block: sketch.report() },
      ] as const;
    });
    return { attributes: Object.fromEntries(attributes), block_types: Object.fromEntries(blocks) };
  }
}

function typeOf(seen: Json[]): Json {
  const kinds = new Set(seen.map((value) => (Array.isArray(value) ? 'list' : typeof value)));
  const [kind, another] = kinds;
  if (kind === undefined || another !== undefined) return 'dynamic';
  if (kind !== 'list' && kind !== 'object') return kind === 'boolean' ? 'bool' : kind;
  const inner = typeOf(
    seen.flatMap((value) => Object.values(value ?? {}) as Json[]).filter((value) => value !== null),
  );
  return inner === 'string' || inner === 'number' ? [kind === 'list' ? 'list' : 'map', inner] : 'dynamic';
}

function runsHere(provider: string): boolean {
  const [namespace, name = ''] = sourceOf(provider).split('/').slice(-2);
  return namespace === 'builtin' || (namespace === 'hashicorp' && isRealProvider(name));
}

function sketchesOf(plan: Plan, sources: Sources, provider: string, localNames: string[]): JsonObject {
  const settings = new Sketch();
  const types: Record<string, Record<string, Sketch>> = { managed: {}, data: {}, ephemeral: {} };
  const sketchOf = (mode: string, type: string): Sketch => ((types[mode] ??= {})[type] ??= new Sketch());
  const isOwn = (type: string): boolean => localNames.includes(type.replace(/_.*/, ''));

  for (const one of sightingsIn(plan)) {
    if (one.provider === provider) sketchOf(one.mode, one.type).addValues(one.values, one.marks);
  }
  for (const { mode, type, expressions } of declaredBlocks(plan).values()) {
    if (isOwn(type)) sketchOf(mode, type).addExpressions(expressions);
  }
  for (const { name = '', expressions } of Object.values(plan.configuration?.provider_config ?? {})) {
    if (localNames.includes(name)) settings.addExpressions(expressions);
  }
  for (const { blocks, text } of sources.values()) {
    for (const {
      type: kind,
      labels: [label = ''],
      body,
    } of blocks) {
      if (kind === 'provider' && localNames.includes(label)) settings.addCode(body, ['alias', 'version']);
      if (!['resource', 'data', 'ephemeral'].includes(kind) || !isOwn(label)) continue;
      const sketch = sketchOf(kind === 'resource' ? 'managed' : kind, label);
      sketch.addCode(body, metaArguments);
      sketch.see('id', '');
    }
    // A block with no instances has no values in the plan, and the code may still read its attributes.
    for (const [, data, type = '', name = ''] of text.matchAll(
      /\b(data\.)?([a-z]\w*)\.[\w-]+(?:\[[^\]\n]*\])?\.([a-z]\w*)/g,
    )) {
      if (isOwn(type)) types[data ? 'data' : 'managed']?.[type]?.see(name);
    }
  }
  const reported = (mode: string): JsonObject =>
    mapValues(types[mode] ?? {}, (sketch) => ({ block: sketch.report() }));
  return {
    provider: { block: settings.report() },
    resource_schemas: reported('managed'),
    data_source_schemas: reported('data'),
    ephemeral_resource_schemas: reported('ephemeral'),
  };
}

export async function withSketchedProviders(
  plan: Plan,
  files: Files,
  sources: Sources,
  root: string,
): Promise<Overridden> {
  const configs = Object.values(plan.configuration?.provider_config ?? {});
  const named = [
    ...sightingsIn(plan).map(({ provider }) => provider),
    ...configs.flatMap(({ full_name: name }) => name ?? []),
  ];
  const served = await providersShown(files, root);
  const isBundled = (provider: string): boolean => bundledPacks(provider).length > 0;
  const lacking = [...new Set(named)].filter((provider) => !runsHere(provider) && !isBundled(provider));
  // A real schema from the user is better than any sketch.
  if (lacking.length === 0 || served.some(({ pack }) => pack.version === '')) return { files, notices: [] };
  const schemas = lacking.map((provider) => {
    const names = configs.flatMap(({ name, full_name: full }) =>
      name && providerOf(name, full) === provider ? name : [],
    );
    return [
      provider,
      sketchesOf(plan, sources, provider, [...names, path.posix.basename(provider)]),
    ] as const;
  });
  const report = { format_version: '1.0', provider_schemas: Object.fromEntries(schemas) };
  return {
    files: new Map(files).set(
      path.posix.join(root, ownProvidersFile),
      Buffer.from(`${JSON.stringify(report)}\n`),
    ),
    notices: [
      `Planlab lacks ${listOf(lacking.map(sourceOf))}, so the sandbox stands in, from a schema that is guessed from the plan. ` +
        `For a truer one, put the output of ${code('terraform providers schema -json')} in ${code(ownProvidersFile)}.`,
    ],
  };
}
