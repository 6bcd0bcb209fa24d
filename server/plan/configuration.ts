import { isJsonObject, type Json, type JsonObject } from '../contract';
import { parsePath } from './address';
import { cached } from './collections';
import type { ConfigModule, ConfigResource, Plan } from './plan-json';
import { declaredIn } from './source/declarations';
import type { Body, Expression } from './source/expression';
import { foldersOf, localModuleFolder, moduleFinder, type Sources } from './source/folders';
import { expressionOf, RootVariables, type Invocation } from './variables';

/** A resource, a data source or a module call. Its body has spans only if it was read from source. */
export interface Block {
  address: string;
  body: Body;
  module: Module;
  /** For a module call, the module that it calls. */
  child?: Module;
  /** For a resource, the root module's `provider` block that it uses. */
  provider?: Block;
}

export interface Module {
  /** Empty for the root, and otherwise like `module.a.module.b.`. */
  prefix: string;
  call?: Block;
  /** Whether it comes from a registry or a repository, so that it is not the user's to edit. */
  downloaded: boolean;
  blocks: Map<string, Block>;
  locals: Map<string, Expression>;
  outputs: Map<string, Expression>;
  /** A variable's default or, in the root, the value in effect. */
  variables: Map<string, Expression>;
}

export interface Configuration {
  root: Module;
  blocks: Map<string, Block>;
  variables: RootVariables;
}

function referenceTo(text: string): Expression {
  return { kind: 'reference', steps: parsePath(text) };
}

function summarise(json: Json | undefined): Expression {
  if (Array.isArray(json)) return { kind: 'blocks', items: json.map(summarise) };
  if (!isJsonObject(json)) return { kind: 'summary', items: [], usesKey: false };
  if (json.constant_value !== undefined) return { kind: 'literal', value: json.constant_value };
  if (!Array.isArray(json.references) && Object.keys(json).length > 0) return bodyOf(json);
  const all = Array.isArray(json.references)
    ? json.references.filter((item) => typeof item === 'string')
    : [];
  // Terraform follows each reference with its own prefixes: `a.b[0].id`, `a.b[0]`, `a.b`.
  const whole = all.filter((text, i) => !['.', '['].some((next) => all[i - 1]?.startsWith(text + next)));
  const usesKey = all.some((text) => /^(each|count)\./.test(text));
  return { kind: 'summary', items: whole.map(referenceTo), usesKey };
}

function bodyOf(expressions: JsonObject): Body {
  const fields = new Map(Object.entries(expressions).map(([name, json]) => [name, summarise(json)]));
  return { kind: 'object', fields, computed: [] };
}

function bodyFromPlan(declared: Omit<ConfigResource, 'address' | 'mode' | 'type' | 'name'>): Body {
  const body = bodyOf(declared.expressions ?? {});
  if (declared.count_expression) body.fields.set('count', summarise(declared.count_expression));
  if (declared.for_each_expression) body.fields.set('for_each', summarise(declared.for_each_expression));
  if (declared.depends_on)
    body.fields.set('depends_on', { kind: 'tuple', items: declared.depends_on.map(referenceTo) });
  return body;
}

/** The name of a resource's provider configuration, such as `aws` or `aws.west`. */
function providerKeyOf({ provider_config_key: key, type }: ConfigResource, { fields }: Body): string {
  const chosen = fields.get('provider');
  const written = chosen?.kind === 'reference' ? chosen.steps.filter((step) => typeof step === 'string') : [];
  return key?.split(':').at(-1) ?? (written.join('.') || type.replace(/_.*/, ''));
}

/** The plan says what is declared. The source, where there is any, says it in more detail. */
export function readConfiguration(plan: Plan, sources: Sources, run: Invocation = {}): Configuration {
  const { root = '' } = run;
  const folders = foldersOf(sources);
  const find = moduleFinder(sources, root);
  const variables = new RootVariables(plan, sources, run);
  const providers = new Map<string, Block | undefined>();
  const blocks = new Map<string, Block>();

  function providerBlock(key: string, user: Module): Block | undefined {
    let module = user;
    while (module.call) module = module.call.module;
    const address = `provider.${key}`;
    const expressions = plan.configuration?.provider_config?.[key]?.expressions;
    const body = folders.get(root)?.blocks.get(address) ?? (expressions && bodyOf(expressions));
    return body && { address, body, module };
  }

  function readModule(
    config: ConfigModule,
    folder: string | undefined,
    names: string[],
    call?: Block,
    downloaded = false,
  ): Module {
    const source = folder === undefined ? undefined : folders.get(folder);
    const module: Module = {
      prefix: call ? `${call.address}.` : '',
      call,
      downloaded,
      blocks: new Map(),
      locals: source?.locals ?? new Map<string, Expression>(),
      outputs: new Map(),
      variables: new Map(),
    };

    function declare(name: string, declared: Parameters<typeof bodyFromPlan>[0]): Block {
      const block = {
        address: module.prefix + name,
        body: source?.blocks.get(name) ?? bodyFromPlan(declared),
        module,
      };
      module.blocks.set(name, block);
      blocks.set(block.address, block);
      return block;
    }

    for (const resource of config.resources ?? []) {
      const block = declare(resource.address, resource);
      const key = providerKeyOf(resource, block.body);
      block.provider = cached(providers, key, () => providerBlock(key, module));
    }
    for (const [name, output] of Object.entries(config.outputs ?? {})) {
      const written = source?.blocks.get(`output.${name}`)?.fields.get('value');
      module.outputs.set(name, written ?? summarise(output.expression));
    }
    for (const [name, variable] of Object.entries(config.variables ?? {})) {
      const declared = source?.blocks.get(`var.${name}`)?.fields;
      module.variables.set(
        name,
        call
          ? (declared?.get('default') ?? expressionOf(variable.default ?? null))
          : variables.settle(name, declared, variable.default),
      );
    }
    for (const [name, declared] of Object.entries(config.module_calls ?? {})) {
      const block = declare(`module.${name}`, declared);
      const path = [...names, name];
      const isRemote = downloaded || localModuleFolder('', declared.source) === undefined;
      block.child = readModule(
        declared.module ?? {},
        find(folder, declared.source, path),
        path,
        block,
        isRemote,
      );
    }
    return module;
  }

  const outline = plan.configuration?.root_module ?? declaredIn(folders, root, find);
  return { root: readModule(outline, root, []), blocks, variables };
}
