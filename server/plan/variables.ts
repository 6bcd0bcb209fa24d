import { isJsonObject, type Json } from '../contract';
import { scalarText } from './numbers';
import type { Plan } from './plan-json';
import { constantOf, type Expression } from './source/expression';
import { isVariableFile } from './source/file-names';
import { folderOf, type Sources } from './source/folders';
import { keysOf } from './values';

/** How Terraform was run. Paths are keys of the sources, so they start where the sources do. */
export interface Invocation {
  /** The root module's folder. By default the sources start there. */
  root?: string;
  /** The `-var-file` files in their order. Without this they are inferred from the plan's values. */
  varFiles?: readonly string[];
  /** The names that `-var` set, with their values. */
  variables?: Readonly<Record<string, string>>;
}

/** Where a variable of the root module got its value. */
export interface Setting {
  name: string;
  expression: Expression;
  /** `outside` is `-var`, the environment, or a file that was not given. */
  from: 'default' | 'file' | 'outside';
  file?: string;
  /** Whether the file or the value was inferred. */
  guessed: boolean;
  /** The values that it overrides, the strongest first. One without a file is the default. */
  overridden: Definition[];
}

interface Passage {
  address: string;
  previous?: Passage;
}

interface Definition {
  file?: string;
  expression: Expression;
}

/** Terraform converts a value to its variable's type, which sorts a set and fills in optional attributes. */
export function isWrittenAs(written: Json | undefined, value: Json | undefined, loosely = false): boolean {
  if (typeof written !== 'object' || typeof value !== 'object' || !written || !value) {
    const text = (one: Json | undefined): unknown =>
      typeof one === 'object' || one === undefined ? one : scalarText(one);
    return text(written) === text(value);
  }
  if (isJsonObject(written) && isJsonObject(value)) {
    const names = Object.keys(loosely ? written : { ...written, ...value });
    return names.every((name) => isWrittenAs(written[name], value[name], loosely));
  }
  if (!Array.isArray(written) || !Array.isArray(value) || written.length !== value.length) return false;
  const sorted = (items: Json[]): Json[] =>
    items.every((item) => keysOf(item).length === 0) ? items.toSorted() : items;
  const others = sorted(value);
  return sorted(written).every((item, i) => isWrittenAs(item, others[i], loosely));
}

/** A value with no source, in parts that can be told apart. */
export function expressionOf(value: Json): Expression {
  if (Array.isArray(value)) return { kind: 'tuple', items: value.map(expressionOf) };
  if (!isJsonObject(value)) return { kind: 'literal', value };
  const fields = new Map(Object.entries(value).map(([name, field]) => [name, expressionOf(field)]));
  return { kind: 'object', fields, computed: [] };
}

/** Works out which of a root module's variable files, if any, gave each variable its value. */
export class RootVariables {
  readonly settings = new Map<string, Setting>();
  /** The variable files that this plan was not made with. */
  readonly unused: string[];
  /** The strongest first. */
  readonly inUse: string[];
  /** The `-var-file` files that it was made with, or probably was. */
  readonly named: readonly string[];
  private readonly inferred = new Set<string>();

  constructor(
    private readonly plan: Plan,
    private readonly sources: Sources,
    private readonly run: Invocation,
  ) {
    const files = [...sources.keys()].filter(isVariableFile).sort();
    const inRoot = (pattern: RegExp): string[] =>
      files.filter((file) => folderOf(file) === (run.root ?? '') && pattern.test(file));
    const automatic = [...inRoot(/(^|\/)terraform\.tfvars(\.json)?$/), ...inRoot(/\.auto\.tfvars(\.json)?$/)];
    // Another root's automatic files are no candidates.
    const named = files.filter((file) => !/(^|\/)(terraform|.*\.auto)\.tfvars(\.json)?$/.test(file));
    if (!run.varFiles) for (const file of named.filter((each) => this.fits(each))) this.inferred.add(file);
    this.named = run.varFiles ?? [...this.inferred];
    this.inUse = [...automatic, ...this.named].reverse();
    this.unused = named.filter((file) => !this.inUse.includes(file));
  }

  /** The root variables that a value passes through. */
  behind(origins: readonly { via?: Passage }[]): Setting[] {
    const found = new Set<Setting>();
    for (const { via } of origins) {
      for (let hop = via; hop; hop = hop.previous) {
        const setting = hop.address.startsWith('var.') ? this.settings.get(hop.address.slice(4)) : undefined;
        if (setting) found.add(setting);
      }
    }
    return [...found];
  }

  /** Whether anything but its default sets the variable, in this run or in another. */
  varies({ name, from }: Setting): boolean {
    return from !== 'default' || this.unused.some((file) => this.sources.get(file)?.values.has(name));
  }

  private fits(file: string): boolean {
    const values = [...(this.sources.get(file)?.values ?? [])].filter(
      ([name]) => this.plan.variables?.[name],
    );
    return (
      values.length > 0 &&
      values.every(([name, written]) =>
        isWrittenAs(constantOf(written), this.plan.variables?.[name]?.value, true),
      )
    );
  }

  /** `declared` is the variable's block, and `fallback` the default as the plan gives it. */
  settle(
    name: string,
    declared: ReadonlyMap<string, Expression> | undefined,
    fallback: Json | undefined,
  ): Expression {
    const value = this.plan.variables?.[name]?.value ?? this.run.variables?.[name];
    const byDefault =
      declared?.get('default') ?? (fallback === undefined ? undefined : expressionOf(fallback));
    const loosely = declared?.has('type');
    const holds = (expression: Expression): boolean => isWrittenAs(constantOf(expression), value, loosely);
    const all: Definition[] = [
      ...this.inUse.map((file) => ({ file, expression: this.sources.get(file)?.values.get(name) })),
      { expression: byDefault },
    ].flatMap(({ expression, ...rest }) => (expression ? { ...rest, expression } : []));
    const [strongest, ...weaker] = all;
    const passed = this.run.variables?.[name] !== undefined;
    const setting: Setting =
      strongest && !passed && (value === undefined || holds(strongest.expression))
        ? {
            name,
            ...strongest,
            from: strongest.file === undefined ? 'default' : 'file',
            guessed: value === undefined || this.inferred.has(strongest.file ?? ''),
            overridden: weaker,
          }
        : {
            name,
            expression: expressionOf(value ?? null),
            from: 'outside',
            guessed: value === undefined,
            overridden: all,
          };
    this.settings.set(name, setting);
    return setting.expression;
  }
}
