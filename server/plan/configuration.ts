import { isJsonObject, type Json, type JsonObject } from '../contract';
import { parsePath } from './address';
import type { ConfigModule, ConfigResource, Plan } from './plan-json';
import type { Body, Expression } from './source/expression';
import { isSourceFile, MODULE_MANIFEST } from './source/file-names';
import { foldersOf, installedModules, localModuleFolder, type Sources } from './source/folders';

/** A resource, a data source or a module call. Its body has spans only if it was read from source. */
export interface Block {
  address: string;
  body: Body;
  module: Module;
  /** For a module call, the module that it calls. */
  child?: Module;
}

export interface Module {
  /** Empty for the root, and otherwise like `module.a.module.b.`. */
  prefix: string;
  call?: Block;
  blocks: Map<string, Block>;
  locals: Map<string, Expression>;
  outputs: Map<string, Expression>;
  /** A variable's default or, in the root, the value in effect. */
  variables: Map<string, Expression>;
}

export interface Configuration {
  root: Module;
  blocks: Map<string, Block>;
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

/** Terraform reads `terraform.tfvars` first, then the automatic files by name, then those of -var-file. The last value wins. */
function variableFiles(sources: Sources): Map<string, Expression> {
  const paths = [...sources.keys()];
  const automatic = paths.filter((path) => path.endsWith('.auto.tfvars') && isSourceFile(path)).sort();
  const named = paths.filter((path) => !isSourceFile(path));
  return new Map(
    ['terraform.tfvars', ...automatic, ...named].flatMap((path) => [...(sources.get(path)?.values ?? [])]),
  );
}

function isWrittenAs(expression: Expression | undefined, value: Json | undefined): boolean {
  if (expression?.kind === 'literal') return String(expression.value) === String(value as string);
  if (expression?.kind === 'tuple') {
    const { items } = expression;
    return (
      Array.isArray(value) &&
      value.length === items.length &&
      items.every((item, i) => isWrittenAs(item, value[i]))
    );
  }
  if (expression?.kind !== 'object' || !isJsonObject(value)) return false;
  return Object.entries(value).every(([name, field]) => isWrittenAs(expression.fields.get(name), field));
}

/** The plan says what is declared. The source, where there is any, says it in more detail. */
export function readConfiguration(plan: Plan, sources: Sources): Configuration {
  const folders = foldersOf(sources);
  const installed = installedModules(sources.get(MODULE_MANIFEST)?.text);
  const tfvars = variableFiles(sources);
  const blocks = new Map<string, Block>();

  function readModule(
    config: ConfigModule,
    folder: string | undefined,
    names: string[],
    call?: Block,
  ): Module {
    const source = folder === undefined ? undefined : folders.get(folder);
    const module: Module = {
      prefix: call ? `${call.address}.` : '',
      call,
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

    for (const resource of config.resources ?? []) declare(resource.address, resource);
    for (const [name, output] of Object.entries(config.outputs ?? {})) {
      const written = source?.blocks.get(`output.${name}`)?.fields.get('value');
      module.outputs.set(name, written ?? summarise(output.expression));
    }
    for (const [name, variable] of Object.entries(config.variables ?? {})) {
      const value = (call ? undefined : plan.variables?.[name]?.value) ?? variable.default ?? null;
      const written = [
        call ? undefined : tfvars.get(name),
        source?.blocks.get(`var.${name}`)?.fields.get('default'),
      ];
      // A value from -var or the environment is on no line.
      module.variables.set(
        name,
        written.find((one) => isWrittenAs(one, value)) ?? { kind: 'literal', value },
      );
    }
    for (const [name, declared] of Object.entries(config.module_calls ?? {})) {
      const block = declare(`module.${name}`, declared);
      const local = folder === undefined ? undefined : localModuleFolder(folder, declared.source);
      const path = [...names, name];
      block.child = readModule(declared.module ?? {}, local ?? installed.get(path.join('.')), path, block);
    }
    return module;
  }

  return { root: readModule(plan.configuration?.root_module ?? {}, '', []), blocks };
}
