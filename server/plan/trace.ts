import type { Json } from '../contract';
import { formatAddress, parseAddress, type Key } from './address';
import { cached } from './collections';
import type { Block, Module } from './configuration';
import type { Pattern } from './objects';
import { childrenOf, isExpression, type Expression, type Loop, type Selector } from './source/expression';
import { childOf } from './values';

/** A path into a value, where null stands for any key. */
export type Wanted = readonly (Key | null)[];

export interface Scope {
  module: Module;
  /** The instance keys of the enclosing modules. */
  keys: Pattern['keys'];
  block?: Block;
  key?: Key | null;
  loop?: { loop: Loop; key: Key | null; outer: Scope };
}

/** A named value on the way, linked to the one before it. */
export interface Hop {
  kind: 'local' | 'variable' | 'output';
  address: string;
  expression: Expression;
  previous?: Hop;
}

interface Route {
  via?: Hop;
  /** Whether the value arrives as it is, rather than as an ingredient. */
  exact: boolean;
  /** Plan JSON drops computed indexes. This is the likely one. */
  likelyKey?: Key;
}

type Source =
  | { kind: 'object'; pattern: Pattern; path: Wanted }
  /** `isKey` marks the key or index of an instance or of a loop's element. */
  | { kind: 'constant'; value: Json; expression?: Expression; isKey?: boolean }
  | { kind: 'function'; name: string; expression: Expression }
  /** A local, which plan JSON does not describe. */
  | { kind: 'hidden'; name: string }
  /** `name` is set for what Terraform itself supplies, such as `path.module`. */
  | { kind: 'computed'; name?: string };

export type Origin = Source & Route;

interface Task extends Route {
  expression: Expression;
  path: Wanted;
  scope: Scope;
}

/** Functions whose result has the shape of their arguments. */
const TRANSPARENT = new Set(['merge', 'try', 'coalesce', 'tomap', 'tolist', 'sensitive', 'nonsensitive']);
/** Functions that keep their arguments' elements, under other keys. */
const REKEYING = new Set([
  'values',
  'concat',
  'distinct',
  'compact',
  'reverse',
  'slice',
  'sort',
  'coalescelist',
]);
/** How deeply indexes inside indexes are worked out. */
const MAX_NESTING = 4;

export function scopeOf(block: Block, keys: Pattern['keys']): Scope {
  return { module: block.module, keys: keys.slice(0, -1), block, key: keys.at(-1) };
}

/** A splat takes its key from the path that is wanted of its result. */
function extend(steps: Wanted, splat: number, path: Wanted): Wanted {
  if (splat < 0 || path.length === 0) return [...steps, ...path];
  return [...steps.with(splat, path[0] ?? null), ...path.slice(1)];
}

function instanceName({ module, keys }: Scope, name: string): string {
  const modules = parseAddress(module.prefix).map((segment, i) => ({
    ...segment,
    key: keys[i] ?? undefined,
  }));
  return formatAddress([...modules, { name }]);
}

/** Follows one value back through locals, variables, modules and loops to where it comes from. */
class Trace {
  private readonly origins: Origin[] = [];
  private readonly queue: Task[] = [];
  private readonly seen = new Map<Expression, Set<string>>();

  constructor(
    private readonly repeated: ReadonlySet<string>,
    private readonly nesting = 0,
  ) {}

  run(expression: Expression, path: Wanted, scope: Scope): Origin[] {
    this.queue.push({ expression, path, scope, exact: true });
    for (const task of this.queue) this.visit(task);
    return this.origins;
  }

  private found({ via, exact, likelyKey }: Route, source: Source): void {
    this.origins.push({ ...source, via, exact, likelyKey });
  }

  private follow(task: Task, expressions: readonly Expression[], path: Wanted, exact = task.exact): void {
    for (const expression of expressions) this.queue.push({ ...task, expression, path, exact });
  }

  private mix(task: Task, expressions: readonly Expression[], path: Wanted = []): void {
    if (task.exact) this.found(task, { kind: 'computed' });
    this.follow(task, expressions, path, false);
  }

  private visit(task: Task): void {
    const { expression, path, scope } = task;
    const [first = null, ...rest] = path;
    switch (expression.kind) {
      case 'literal':
        return this.literal(task, expression.value);
      case 'reference':
        return this.reference(task, this.select(task, expression.steps));
      case 'select':
        return this.follow(task, [expression.of], this.select(task, expression.steps));
      case 'object': {
        if (first === null) return this.mix(task, childrenOf(expression), rest);
        const field = expression.fields.get(String(first));
        if (field) this.follow(task, [field], rest);
        else if (expression.computed.length > 0) this.mix(task, expression.computed);
        return;
      }
      case 'tuple':
        // Asked for by a string, it is a set, whose keys are its values.
        if (typeof first === 'string')
          return this.found(task, { kind: 'constant', value: first, isKey: true });
        if (first === null) return this.mix(task, expression.items, rest);
        return this.follow(task, expression.items.slice(first, first + 1), rest);
      case 'blocks':
        return this.follow(task, expression.items, typeof first === 'string' ? path : rest);
      case 'choice':
        this.follow(task, [expression.condition], [], false);
        return this.follow(task, expression.items, path);
      case 'call':
        return this.call(task, expression.name, expression.items);
      case 'loop': {
        const key = expression.keepsKeys ? first : null;
        const inner = { ...task, scope: { ...scope, loop: { loop: expression, key, outer: scope } } };
        this.mix(inner, expression.items);
        return this.follow(inner, [expression.body], expression.dynamic ? path : rest);
      }
      case 'combined':
        return this.mix(task, expression.items);
      case 'summary': {
        const likelyKey = (expression.usesKey ? scope.key : undefined) ?? task.likelyKey;
        return this.mix({ ...task, likelyKey }, expression.items);
      }
    }
  }

  private literal(task: Task, whole: Json): void {
    let value: Json | undefined = whole;
    for (const step of task.path) {
      if (step === null)
        return this.found({ ...task, exact: false }, { kind: 'constant', value: value ?? null });
      value = Array.isArray(value) && typeof step === 'string' ? step : childOf(value, step);
    }
    if (value === undefined) return;
    this.found(task, {
      kind: 'constant',
      value,
      expression: task.path.length === 0 ? task.expression : undefined,
    });
  }

  private call(task: Task, name: string, items: Expression[]): void {
    const [subject, index, ...fallback] = items;
    const [first = null, ...rest] = task.path;
    this.found({ ...task, exact: false }, { kind: 'function', name, expression: task.expression });
    if (TRANSPARENT.has(name)) return this.follow(task, items, task.path);
    if (REKEYING.has(name)) return this.mix(task, items, [null, ...rest]);
    if (name === 'one') return this.follow(task, items, [null, ...task.path]);
    if (name === 'toset' && typeof first === 'string') {
      this.found(task, { kind: 'constant', value: first, isKey: true });
      // The key is the whole story, unless the set is made from other objects.
      return this.follow(
        task,
        items.filter(({ kind }) => kind !== 'tuple'),
        [first],
        false,
      );
    }
    if (subject && index && name === 'lookup') {
      this.follow(task, [subject], this.select(task, [index]));
      return this.follow(task, fallback, task.path);
    }
    if (subject && index && name === 'element') {
      // The index wraps around, so it is only a likely one.
      const likelyKey = this.keyOf(index, task.scope) ?? undefined;
      return this.mix({ ...task, likelyKey }, [subject], [null, ...task.path]);
    }
    this.mix(task, items);
  }

  private keyOf(index: Expression, scope: Scope): Key | null {
    if (this.nesting >= MAX_NESTING) return null;
    const origins = new Trace(this.repeated, this.nesting + 1).run(index, [], scope);
    const [only, ...others] = origins.filter(({ exact }) => exact);
    const value = only?.kind === 'constant' && others.length === 0 ? only.value : null;
    return typeof value === 'string' || typeof value === 'number' ? value : null;
  }

  private select(task: Task, steps: readonly Selector[]): Wanted {
    const keys = steps.map((step) => {
      if (!isExpression(step)) return step;
      this.follow(task, [step], [], false);
      return this.keyOf(step, task.scope);
    });
    return extend(keys, steps.indexOf(null), task.path);
  }

  private ownKey(task: Task, key: Key | null | undefined): void {
    this.found(
      task,
      key === null || key === undefined
        ? { kind: 'computed' }
        : { kind: 'constant', value: key, isKey: true },
    );
  }

  /** `each`, or the symbol of a `dynamic` block. */
  private element(
    task: Task,
    [part, ...path]: Wanted,
    key: Key | null,
    collection: Expression | undefined,
    scope: Scope,
  ): void {
    if (part === 'key' || !collection) return this.ownKey(task, key);
    this.queue.push({
      ...task,
      expression: collection,
      path: [key, ...path],
      scope,
      likelyKey: key ?? undefined,
    });
  }

  private reference(task: Task, [root, ...steps]: Wanted): void {
    const { scope } = task;
    for (let bound = scope.loop; bound; bound = bound.outer.loop) {
      const { loop, key, outer } = bound;
      if (root === loop.keyName) return this.ownKey(task, key);
      if (root !== loop.valueName) continue;
      return this.element(task, loop.dynamic ? steps : ['value', ...steps], key, loop.collection, outer);
    }
    const { module, keys } = scope;
    const [name, ...path] = steps;
    if (root === 'count') return this.ownKey(task, scope.key);
    if (root === 'each') {
      return this.element(task, steps, scope.key ?? null, scope.block?.body.fields.get('for_each'), {
        module,
        keys,
      });
    }
    if (root === 'local') {
      const local = module.locals.get(String(name));
      if (!local) return this.found(task, { kind: 'hidden', name: instanceName(scope, `local.${name}`) });
      return this.hop(task, 'local', instanceName(scope, `local.${name}`), local, path, { module, keys });
    }
    if (root === 'var') {
      const passed = module.call?.body.fields.get(String(name));
      const value = passed ?? module.variables.get(String(name));
      const outer = passed && module.call ? scopeOf(module.call, keys) : { module, keys };
      return value && this.hop(task, 'variable', instanceName(scope, `var.${name}`), value, path, outer);
    }
    const block = module.blocks.get(root === 'data' ? `data.${name}.${path.shift()}` : `${root}.${name}`);
    if (block) this.instance(task, block, path);
    else this.found(task, { kind: 'computed', name: `${root}.${name}` });
  }

  private instance(task: Task, block: Block, steps: Wanted): void {
    const { fields } = block.body;
    const repeated = this.repeated.has(block.address) || fields.has('count') || fields.has('for_each');
    const keys = [...task.scope.keys, repeated ? (steps[0] ?? null) : undefined];
    const path = repeated ? steps.slice(1) : steps;
    if (!block.child)
      return this.found(task, { kind: 'object', pattern: { block: block.address, keys }, path });
    const scope = { module: block.child, keys };
    const [wanted = null, ...rest] = path;
    for (const name of wanted === null ? block.child.outputs.keys() : [String(wanted)]) {
      const output = block.child.outputs.get(name);
      const route = { ...task, exact: task.exact && wanted !== null };
      if (output) this.hop(route, 'output', instanceName(scope, name), output, rest, scope);
    }
  }

  private hop(
    task: Task,
    kind: Hop['kind'],
    address: string,
    expression: Expression,
    path: Wanted,
    scope: Scope,
  ): void {
    // Terraform rejects a cycle, but the source may have been edited since the plan was made.
    for (let hop = task.via; hop; hop = hop.previous) if (hop.address === address) return;
    const visits = cached(this.seen, expression, () => new Set<string>());
    const visit = JSON.stringify([address, path, task.exact]);
    if (visits.has(visit)) return;
    visits.add(visit);
    this.queue.push({
      ...task,
      expression,
      path,
      scope,
      via: { kind, address, expression, previous: task.via },
    });
  }
}

/** Where the part of an expression at `path` comes from, nearest first. */
export function trace(
  expression: Expression,
  path: Wanted,
  scope: Scope,
  repeated: ReadonlySet<string>,
): Origin[] {
  return new Trace(repeated).run(expression, path, scope);
}
