import type { Json, SourceLocation } from '../../contract';
import type { Key } from '../address';

export interface Span extends SourceLocation {
  start: number;
  end: number;
}

/** A fixed key, a splat (null), or an index that has to be worked out. */
export type Selector = Key | null | Expression;

type Shape =
  | { kind: 'literal'; value: Json }
  | { kind: 'reference'; steps: Selector[] }
  | { kind: 'select'; of: Expression; steps: Selector[] }
  /** Also a block's body. `computed` holds the entries whose keys are expressions, and `labels` a nested block's. */
  | { kind: 'object'; fields: Map<string, Expression>; computed: Expression[]; labels?: string[] }
  | { kind: 'tuple'; items: Expression[] }
  /** Nested blocks of one type. */
  | { kind: 'blocks'; items: Expression[] }
  | { kind: 'call'; name: string; items: Expression[] }
  | { kind: 'choice'; condition: Expression; items: Expression[] }
  | Loop
  /** A template or an operation: made from all of its items. */
  | { kind: 'combined'; items: Expression[] }
  /** All that plan JSON keeps of an expression: what it refers to. */
  | { kind: 'summary'; items: Expression[]; usesKey: boolean };

/** A `for` expression, a template's `for` or a `dynamic` block, whose symbol has `.key` and `.value`. */
export interface Loop {
  kind: 'loop';
  keyName?: string;
  valueName: string;
  dynamic?: boolean;
  collection: Expression;
  body: Expression;
  /** Whether an element of the result has the key of the element that it was made from. */
  keepsKeys: boolean;
  /** The key and the condition. */
  items: Expression[];
}

/** As much of HCL's structure as it takes to follow a value. Nothing is ever evaluated. */
export type Expression = Shape & {
  span?: Span;
  /** The whole `name = value`, where this is an argument's value. */
  statement?: Span;
};

export type Body = Extract<Expression, { kind: 'object' }>;

export interface HclBlock {
  type: string;
  labels: string[];
  body: Body;
}

export interface HclFile {
  text: string;
  blocks: HclBlock[];
  /** Top-level arguments, as in a `.tfvars` file. */
  values: Map<string, Expression>;
}

export function isExpression(selector: Selector | undefined): selector is Expression {
  return typeof selector === 'object' && selector !== null;
}

export function nestedBlock(body: Body, type: string): Body | undefined {
  const blocks = body.fields.get(type);
  const first = blocks?.kind === 'blocks' ? blocks.items[0] : undefined;
  return first?.kind === 'object' ? first : undefined;
}

export function childrenOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'literal':
      return [];
    case 'reference':
      return expression.steps.filter(isExpression);
    case 'select':
      return [expression.of, ...expression.steps.filter(isExpression)];
    case 'object':
      return [...expression.fields.values(), ...expression.computed];
    case 'choice':
      return [expression.condition, ...expression.items];
    case 'loop':
      return [expression.collection, expression.body, ...expression.items];
    default:
      return expression.items;
  }
}

export function locationOf(expression: Expression | undefined): SourceLocation | undefined {
  const span = expression?.statement ?? expression?.span;
  return span && { file: span.file, line: span.line, endLine: span.endLine };
}

/** The value of an expression that is written out in full. */
export function constantOf(expression: Expression): Json | undefined {
  if (expression.kind === 'literal') return expression.value;
  const isObject = expression.kind === 'object' && expression.computed.length === 0;
  if (!isObject && expression.kind !== 'tuple') return undefined;
  const values = childrenOf(expression).map(constantOf);
  if (!values.every((value) => value !== undefined)) return undefined;
  return expression.kind === 'object'
    ? Object.fromEntries([...expression.fields.keys()].map((name, i) => [name, values[i] ?? null]))
    : values;
}
