// Which parts of its resources and data sources the code reads, followed through locals, loops, functions and modules.
import { groupBy } from '../collections';
import { childrenOf, type Expression, type HclBlock, isExpression, type Selector } from './expression';

/** A field by its name, any element of a list, any entry of a map, or what a text holds as JSON. */
export type ReadStep = { field: string } | 'element' | 'entry' | 'json';

/** A part of one block's instances, or a module's, inside as many collections as `depth` says. */
interface Origin {
  block: HclBlock;
  steps: ReadStep[];
  depth: number;
}

/** What the names in an expression mean. */
interface Scope {
  blocks: ReadonlyMap<string, HclBlock>;
  locals: ReadonlyMap<string, Expression>;
  symbols: ReadonlyMap<string, Origin[]>;
}

/** A value that passes between modules. */
interface Passed {
  name: string;
  expression: Expression;
  scope: () => Scope;
}

// Locals that repeat each other could otherwise double these at every step.
const mostOrigins = 32;
const mostSteps = 12;

const passing = /^(try|coalesce|(non)?sensitive|merge|values|tomap)$/;
const listing = /^(concat|tolist|toset|distinct|sort|reverse|compact|coalescelist|slice|setunion)$/;
const picking = /^(one|element)$/;

const wrapped = (origin: Origin): Origin => ({ ...origin, depth: origin.depth + 1 });
const isRepeated = ({ body }: HclBlock): boolean => body.fields.has('count') || body.fields.has('for_each');

function stepFor(selector: NonNullable<Selector>): ReadStep {
  return isExpression(selector) || typeof selector === 'number' ? 'element' : { field: selector };
}

function scopeOfModule(blocks: HclBlock[]): Scope {
  const addressOf = ({ type, labels }: HclBlock): string =>
    (type === 'resource' ? labels : [type, ...labels]).join('.');
  return {
    // The first of an address counts: a later one is an override's.
    blocks: new Map(blocks.toReversed().map((block) => [addressOf(block), block])),
    locals: new Map(blocks.flatMap(({ type, body }) => (type === 'locals' ? [...body.fields] : []))),
    symbols: new Map(),
  };
}

/** Calls are not matched to folders, so an output or a variable stands for all of its name. */
class Reader {
  readonly reads = new Map<HclBlock, Map<string, ReadStep[]>>();
  private readonly values = new Map<Expression, Origin[]>();
  private readonly outputs: Map<string, Passed[]>;
  private readonly inputs: Map<string, Passed[]>;

  constructor(
    modules: HclBlock[][],
    private readonly wanted: ReadonlySet<HclBlock>,
  ) {
    const placed = modules.flatMap((blocks) => {
      const module = scopeOfModule(blocks);
      return blocks.map((block) => ({ ...block, scope: () => this.scopeOf(block, module) }));
    });
    const outputs = placed.flatMap(({ type, labels: [name = ''], body, scope }) => {
      const expression = body.fields.get('value');
      return type === 'output' && expression ? { name, expression, scope } : [];
    });
    const inputs = placed.flatMap(({ type, body, scope }) =>
      type === 'module' ? [...body.fields].map(([name, expression]) => ({ name, expression, scope })) : [],
    );
    this.outputs = groupBy(outputs, ({ name }) => name);
    this.inputs = groupBy(inputs, ({ name }) => name);
    for (const { body, scope } of placed) this.value(body, scope());
  }

  private scopeOf(block: HclBlock, module: Scope): Scope {
    const each = block.body.fields.get('for_each');
    const entries = each ? this.once(each, () => module) : [];
    const symbols = new Map([
      ['self', this.wanted.has(block) ? [{ block, steps: [], depth: 0 }] : []],
      ['each', this.step(entries, 'entry').map(wrapped)],
    ]);
    return { ...module, symbols };
  }

  private once(expression: Expression, scope: () => Scope): Origin[] {
    if (!this.values.has(expression)) {
      // Marked first, since values may refer to each other in a circle.
      this.values.set(expression, []);
      this.values.set(expression, this.value(expression, scope()).slice(0, mostOrigins));
    }
    return this.values.get(expression) ?? [];
  }

  private step(origins: Origin[], step: ReadStep): Origin[] {
    return origins.slice(0, mostOrigins).flatMap(({ block, steps, depth }): Origin | Origin[] => {
      if (depth > 0) return { block, steps, depth: depth - 1 };
      if (block.type === 'module')
        return typeof step === 'string' ? [] : this.passed(this.outputs, step.field);
      if (steps.length >= mostSteps || (steps.length === 0 && typeof step === 'string')) return [];
      const longer = [...steps, step];
      const known = this.reads.get(block) ?? new Map<string, ReadStep[]>();
      this.reads.set(block, known.set(JSON.stringify(longer), longer));
      return { block, steps: longer, depth };
    });
  }

  private select(origins: Origin[], [first, ...rest]: Selector[]): Origin[] {
    if (first === undefined || origins.length === 0) return origins;
    if (first !== null) return this.select(this.step(origins, stepFor(first)), rest);
    // A splat takes a lone instance as a list of one.
    const listed = origins.map((one) => (one.depth + one.steps.length === 0 ? wrapped(one) : one));
    return this.select(this.step(listed, 'element'), rest).map(wrapped);
  }

  private passed(values: Map<string, Passed[]>, name: Selector | undefined): Origin[] {
    const found = typeof name === 'string' ? values.get(name) : undefined;
    return (found ?? []).flatMap(({ expression, scope }) => this.once(expression, scope));
  }

  private reference(steps: Selector[], scope: Scope): Origin[] {
    const [head, name, ...rest] = steps;
    const symbol = typeof head === 'string' ? scope.symbols.get(head) : undefined;
    if (symbol) return head === 'each' && name !== 'value' ? [] : this.select(symbol, steps.slice(1));
    if (typeof head !== 'string' || typeof name !== 'string') return [];
    const local = head === 'local' && scope.locals.get(name);
    if (local)
      return this.select(
        this.once(local, () => ({ ...scope, symbols: new Map() })),
        rest,
      );
    // Many modules share a variable's name, and a plain value must not take the shape of another's object.
    if (head === 'var')
      return this.select(
        this.passed(this.inputs, name).filter((one) => one.steps.length === 0),
        rest,
      );

    const [third] = rest;
    const isLookup = (head === 'data' || head === 'ephemeral') && typeof third === 'string';
    const block = scope.blocks.get(isLookup ? `${head}.${name}.${third}` : `${head}.${name}`);
    if (!block || !(block.type === 'module' || this.wanted.has(block))) return [];
    return this.select(
      [{ block, steps: [], depth: Number(isRepeated(block)) }],
      rest.slice(Number(isLookup)),
    );
  }

  private call(name: string, items: Expression[], scope: Scope): Origin[] {
    const values = items.map((item) => this.value(item, scope));
    const [first = [], second = []] = values;
    if (name === 'merge') for (const value of values) this.step(value, 'entry');
    if (passing.test(name)) return values.flat();
    if (listing.test(name)) return this.step(values.flat(), 'element').map(wrapped);
    if (picking.test(name)) return this.step(first, 'element');
    if (name === 'flatten') return first.map((one) => ({ ...one, depth: Math.min(one.depth, 1) }));
    if (name === 'jsondecode' || name === 'yamldecode') return this.step(first, 'json');
    if (name === 'lookup' && items[1]?.kind === 'literal' && typeof items[1].value === 'string')
      return this.step(first, { field: items[1].value });
    if (name === 'lookup' || name === 'keys') this.step(first, 'entry');
    if (name === 'contains') this.step(first, 'element');
    if (name === 'join') this.step(second, 'element');
    return [];
  }

  private value(expression: Expression, scope: Scope): Origin[] {
    if (expression.kind === 'call') return this.call(expression.name, expression.items, scope);
    if (expression.kind === 'loop') {
      const { collection, valueName, dynamic, items, body } = expression;
      const elements = this.step(this.value(collection, scope), 'element');
      const symbols = new Map(scope.symbols).set(valueName, dynamic ? elements.map(wrapped) : elements);
      for (const item of items) this.value(item, { ...scope, symbols });
      return this.value(body, { ...scope, symbols }).map(wrapped);
    }
    const parts = childrenOf(expression).map((child) => this.value(child, scope));
    if (expression.kind === 'reference') return this.reference(expression.steps, scope);
    if (expression.kind === 'select') return this.select(parts[0] ?? [], expression.steps);
    if (expression.kind === 'choice') return parts.slice(1).flat();
    return expression.kind === 'tuple' ? parts.flat().map(wrapped) : [];
  }
}

/** The paths that the blocks of some modules read from each of `wanted`. */
export function readsOf(modules: HclBlock[][], wanted: HclBlock[]): Map<HclBlock, ReadStep[][]> {
  const { reads } = new Reader(modules, new Set(wanted));
  return new Map([...reads].map(([block, paths]) => [block, [...paths.values()]]));
}
