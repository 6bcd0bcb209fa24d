import type { Node, Parser } from 'web-tree-sitter';
import { unquote } from '../address';
import { exactNumber } from '../numbers';
import type { Body, Expression, HclBlock, HclFile, Selector, Span } from './expression';

const SELECTORS = new Set(['get_attr', 'index', 'splat']);
const NOISE = /^(comment|ellipsis|strip_marker|heredoc_identifier|identifier)$|_(start|end)$/;

function named(node: Node | undefined, type: string): Node[] {
  return node?.namedChildren.filter((child) => child.type === type) ?? [];
}

function isSymbol(expression: Expression | undefined, name: string | undefined): boolean {
  return expression?.kind === 'reference' && expression.steps.length === 1 && expression.steps[0] === name;
}

/** Turns tree-sitter's tree of one file into plain data. */
class FileReader {
  constructor(private readonly file: string) {}

  private span(first: Node, last = first): Span {
    const [line, endLine] = [first.startPosition.row + 1, last.endPosition.row + 1];
    return { file: this.file, line, endLine, start: first.startIndex, end: last.endIndex };
  }

  /** The grammar puts a term and its selectors side by side, so they are joined up here. */
  private terms(node: Node | undefined): Expression[] {
    const groups: [Node, ...Node[]][] = [];
    for (const child of node?.namedChildren ?? []) {
      if (SELECTORS.has(child.type)) groups.at(-1)?.push(child);
      else if (!NOISE.test(child.type)) groups.push([child]);
    }
    return groups.map(([head, ...selectors]) => {
      const of = this.term(head);
      if (selectors.length === 0) return of.span ? of : { ...of, span: this.span(head) };
      const steps = selectors.flatMap((selector) => this.selectors(selector));
      const span = this.span(head, selectors.at(-1));
      // After `(a[*].id)`, an index picks from the result rather than from each element.
      if (of.kind === 'reference' && !of.steps.includes(null))
        return { kind: 'reference', steps: [...of.steps, ...steps], span };
      return { kind: 'select', of, steps, span };
    });
  }

  private expression(node: Node | undefined): Expression {
    const items = this.terms(node);
    return items.length === 1 && items[0] ? items[0] : { kind: 'combined', items };
  }

  private selectors(node: Node): Selector[] {
    const inner = node.namedChildren.find((child) => child.type !== 'comment');
    if (!inner) return [];
    if (node.type === 'get_attr') return [inner.text];
    if (node.type === 'splat') {
      const steps = inner.namedChildren;
      // The same holds for the older form, `a.*.id[0]`.
      const pick = inner.type === 'attr_splat' ? steps.find((step) => step.type === 'index') : undefined;
      const rest = steps.filter((step) => step !== pick).flatMap((step) => this.selectors(step));
      return [...(pick ? this.selectors(pick) : [null]), ...rest];
    }
    if (inner.type === 'legacy_index') return [Number(inner.text.slice(1))];
    const index = this.expression(inner);
    const value = index.kind === 'literal' ? index.value : undefined;
    return [typeof value === 'string' || typeof value === 'number' ? value : index];
  }

  private term(node: Node): Expression {
    switch (node.type) {
      case 'variable_expr':
        return { kind: 'reference', steps: [node.text] };
      case 'string_lit':
        return { kind: 'literal', value: unquote(node.text) };
      case 'numeric_lit':
        return { kind: 'literal', value: exactNumber(node.text) };
      case 'bool_lit':
        return { kind: 'literal', value: node.text === 'true' };
      case 'null_lit':
        return { kind: 'literal', value: null };
      case 'tuple':
        return { kind: 'tuple', items: this.terms(node) };
      case 'object':
        return this.object(node);
      case 'function_call': {
        const items = this.terms(named(node, 'function_arguments')[0]);
        return { kind: 'call', name: named(node, 'identifier')[0]?.text ?? '', items };
      }
      case 'conditional': {
        const [condition, ...items] = this.terms(node);
        return condition ? { kind: 'choice', condition, items } : { kind: 'combined', items };
      }
      case 'for_tuple_expr':
      case 'for_object_expr':
      case 'template_for':
        return this.loop(node);
      case 'template_if':
        return { kind: 'combined', items: this.terms(node) };
      case 'quoted_template': {
        // Around a lone interpolation, the span has to take in the quotes.
        return { ...this.expression(node), span: this.span(node) };
      }
      case 'heredoc_template':
      case 'unary_operation':
        return { kind: 'combined', items: this.terms(node) };
      default:
        return this.expression(node);
    }
  }

  object(node: Node): Body {
    const object: Body = { kind: 'object', fields: new Map(), computed: [] };
    for (const entry of named(node, 'object_elem')) {
      const [key, value] = this.terms(entry);
      if (!key || !value) continue;
      const bare = key.kind === 'reference' && key.steps.length === 1 && !/^["(]/.test(entry.text);
      const name = bare ? key.steps[0] : key.kind === 'literal' ? key.value : undefined;
      if (typeof name === 'string') object.fields.set(name, { ...value, statement: this.span(entry) });
      else object.computed.push(key, value);
    }
    return object;
  }

  private loop(node: Node): Expression {
    const [intro] = [...named(node, 'for_intro'), ...named(node, 'template_for_start')];
    const [valueName = '', keyName] = named(intro, 'identifier')
      .map(({ text }) => text)
      .reverse();
    const head = { kind: 'loop', keyName, valueName, collection: this.expression(intro) } as const;
    if (node.type === 'template_for') {
      const body: Expression = { kind: 'combined', items: this.terms(node) };
      return { kind: 'combined', items: [{ ...head, body, keepsKeys: false, items: [] }] };
    }
    const results = named(node, 'expression').map((result) => this.expression(result));
    const body = results.pop() ?? { kind: 'combined', items: [] };
    const conditions = named(node, 'for_cond').map((condition) => this.expression(condition));
    const keepsKeys = results.length > 0 ? isSymbol(results[0], keyName) : conditions.length === 0;
    return { ...head, body, keepsKeys, items: [...results, ...conditions] };
  }

  block(node: Node): HclBlock {
    const [type = '', ...labels] = node.namedChildren
      .filter((child) => child.type === 'identifier' || child.type === 'string_lit')
      .map((child) => (child.type === 'identifier' ? child.text : unquote(child.text)));
    return { type, labels, body: { ...this.body(named(node, 'body')[0], true), span: this.span(node) } };
  }

  body(node: Node | undefined, withBlocks: boolean): Body {
    const fields = new Map<string, Expression>();
    for (const attribute of named(node, 'attribute')) {
      const [name] = named(attribute, 'identifier');
      const [value] = named(attribute, 'expression');
      if (!name || !value) continue;
      fields.set(name.text, {
        ...this.expression(value),
        span: this.span(value),
        statement: this.span(attribute),
      });
    }
    for (const child of withBlocks ? named(node, 'block') : []) {
      const { type, labels, body } = this.block(child);
      const name = type === 'dynamic' ? (labels[0] ?? '') : type;
      const item = type === 'dynamic' ? dynamicBlock(name, body) : { ...body, labels };
      const earlier = fields.get(name);
      if (earlier?.kind === 'blocks') earlier.items.push(item);
      else fields.set(name, { kind: 'blocks', items: [item], span: body.span });
    }
    return { kind: 'object', fields, computed: [] };
  }
}

function dynamicBlock(name: string, { fields, span }: Body): Expression {
  const [iterator, collection, body] = ['iterator', 'for_each', 'content'].map((field) => fields.get(field));
  if (!collection || !body) return { kind: 'combined', items: [] };
  const [symbol] = iterator?.kind === 'reference' ? iterator.steps : [];
  const valueName = typeof symbol === 'string' ? symbol : name;
  return { kind: 'loop', dynamic: true, valueName, collection, body, keepsKeys: false, items: [], span };
}

/** Reads what it can: a file with a syntax error gives its well-formed blocks. */
export function readHcl(parser: Parser, file: string, text: string): HclFile {
  const tree = parser.parse(text);
  try {
    const reader = new FileReader(file);
    const [body] = named(tree?.rootNode, 'body');
    const blocks = named(body, 'block').filter((block) => !block.hasError);
    // A `.tfvars.json` file is one object, which the grammar reads too.
    const [json] = named(tree?.rootNode, 'object');
    const { fields } = json ? reader.object(json) : reader.body(body, false);
    return { text, blocks: blocks.map((block) => reader.block(block)), values: fields };
  } finally {
    tree?.delete();
  }
}
