// Which parts of its resources and data sources a module reads, followed through locals, loops and functions.
import {
  type Body,
  childrenOf,
  type Expression,
  type HclBlock,
  isExpression,
  type Selector,
} from './expression';

/** A field by its name, any element of a list, any entry of a map, or what a text holds as JSON. */
export type ReadStep = { field: string } | 'element' | 'entry' | 'json';

/** A part of one block's instances, inside as many collections as `depth` says. */
interface Origin {
  address: string;
  steps: ReadStep[];
  depth: number;
}
type Scope = ReadonlyMap<string, Origin[]>;

// Locals that repeat each other could otherwise double these at every step.
const mostOrigins = 32;
const mostSteps = 12;

const passing = /^(try|coalesce|(non)?sensitive|merge|values|tomap)$/;
const listing = /^(concat|tolist|toset|distinct|sort|reverse|compact|coalescelist|slice|setunion)$/;
const picking = /^(one|element)$/;

export function addressOf({ type, labels }: HclBlock): string {
  return (type === 'resource' ? labels : [type, ...labels]).join('.');
}

const wrapped = (origin: Origin): Origin => ({ ...origin, depth: origin.depth + 1 });

class Reader {
  readonly reads = new Map<string, Map<string, ReadStep[]>>();
  private readonly localValues = new Map<string, Origin[]>();

  constructor(
    private readonly declared: ReadonlyMap<string, Body>,
    private readonly locals: ReadonlyMap<string, Expression>,
  ) {}

  block(block: HclBlock): void {
    const scope = new Map([['self', this.declared.has(addressOf(block)) ? [this.instance(block)] : []]]);
    const each = block.body.fields.get('for_each');
    if (each) scope.set('each', this.step(this.value(each, scope), 'entry').map(wrapped));
    this.value(block.body, scope);
  }

  private instance(block: HclBlock): Origin {
    return { address: addressOf(block), steps: [], depth: 0 };
  }

  private step(origins: Origin[], step: ReadStep): Origin[] {
    return origins.slice(0, mostOrigins).flatMap(({ address, steps, depth }) => {
      if (depth > 0) return { address, steps, depth: depth - 1 };
      if (steps.length >= mostSteps || (steps.length === 0 && typeof step === 'string')) return [];
      const longer = [...steps, step];
      const known = this.reads.get(address) ?? new Map<string, ReadStep[]>();
      this.reads.set(address, known.set(JSON.stringify(longer), longer));
      return { address, steps: longer, depth };
    });
  }

  private select(origins: Origin[], [first, ...rest]: Selector[]): Origin[] {
    if (first === undefined || origins.length === 0) return origins;
    if (first !== null) return this.select(this.step(origins, stepFor(first)), rest);
    // A splat takes a lone instance as a list of one.
    const listed = origins.map((one) => (one.depth + one.steps.length === 0 ? wrapped(one) : one));
    return this.select(this.step(listed, 'element'), rest).map(wrapped);
  }

  private local(name: string): Origin[] {
    const expression = this.locals.get(name);
    if (expression && !this.localValues.has(name)) {
      // Marked first, since locals may refer to each other in a circle.
      this.localValues.set(name, []);
      this.localValues.set(name, this.value(expression, new Map()).slice(0, mostOrigins));
    }
    return this.localValues.get(name) ?? [];
  }

  private reference(steps: Selector[], scope: Scope): Origin[] {
    const [head, second] = steps;
    if (typeof head !== 'string') return [];
    const symbol = scope.get(head);
    if (symbol)
      return second === 'key' && symbol.every(({ depth }) => depth > 0)
        ? []
        : this.select(symbol, steps.slice(1));
    if (head === 'local' && typeof second === 'string')
      return this.select(this.local(second), steps.slice(2));
    const length = head === 'data' || head === 'ephemeral' ? 3 : 2;
    const address = steps
      .slice(0, length)
      .filter((step) => typeof step === 'string')
      .join('.');
    const fields = this.declared.get(address)?.fields;
    if (!fields) return [];
    const depth = fields.has('count') || fields.has('for_each') ? 1 : 0;
    return this.select([{ address, steps: [], depth }], steps.slice(length));
  }

  private call(name: string, items: Expression[], scope: Scope): Origin[] {
    const values = items.map((item) => this.value(item, scope));
    const [first = [], second = []] = values;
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
      const inner = new Map(scope).set(valueName, dynamic ? elements.map(wrapped) : elements);
      for (const item of items) this.value(item, inner);
      return this.value(body, inner).map(wrapped);
    }
    const parts = childrenOf(expression).map((child) => this.value(child, scope));
    if (expression.kind === 'reference') return this.reference(expression.steps, scope);
    if (expression.kind === 'select') return this.select(parts[0] ?? [], expression.steps);
    if (expression.kind === 'choice') return parts.slice(1).flat();
    return expression.kind === 'tuple' ? parts.flat().map(wrapped) : [];
  }
}

function stepFor(selector: NonNullable<Selector>): ReadStep {
  return isExpression(selector) || typeof selector === 'number' ? 'element' : { field: selector };
}

/** By address, the paths that the blocks of one module read from each of `declared`. */
export function readsOf(blocks: HclBlock[], declared: HclBlock[]): Map<string, ReadStep[][]> {
  const locals = blocks.flatMap(({ type, body }) => (type === 'locals' ? [...body.fields] : []));
  const reader = new Reader(new Map(declared.map((one) => [addressOf(one), one.body])), new Map(locals));
  for (const block of blocks) reader.block(block);
  return new Map([...reader.reads].map(([address, paths]) => [address, [...paths.values()]]));
}
