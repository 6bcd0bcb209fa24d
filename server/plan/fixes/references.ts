import type { FileEdit } from '../../contract';
import { formatPath } from '../address';
import { cached, groupBy } from '../collections';
import type { Block, Module } from '../configuration';
import type { Sources } from '../source/folders';
import { childrenOf, type Expression } from '../source/expression';
import { textAt } from './editing';

interface Use {
  reference: Expression;
  /** Absent for a local or an output. */
  within?: Block;
  target: string;
}

const known = new WeakMap<Module, Map<string, Use[]>>();

function usesIn(module: Module): Map<string, Use[]> {
  const queue: { expression: Expression; within?: Block }[] = [
    ...[...module.blocks.values()].map((within) => ({ expression: within.body, within })),
    ...[...module.locals.values(), ...module.outputs.values()].map((expression) => ({ expression })),
  ];
  const uses: Use[] = [];
  for (const { expression, within } of queue) {
    for (const child of childrenOf(expression)) queue.push({ expression: child, within });
    if (expression.kind !== 'reference') continue;
    const names = expression.steps.slice(0, expression.steps[0] === 'data' ? 3 : 2);
    const target = formatPath(names.filter((name) => typeof name === 'string'));
    uses.push({ reference: expression, within, target });
  }
  return groupBy(uses, ({ target }) => target);
}

/** What a block is called inside its own module. */
export function localName({ address, module }: Block): string {
  return address.slice(module.prefix.length);
}

/** Every reference to a block. They can only be in its own module. */
export function usesOf(block: Block): Use[] {
  const uses = known.get(block.module) ?? usesIn(block.module);
  known.set(block.module, uses);
  return cached(uses, localName(block), () => []);
}

/** Replaces a piece of a reference's text. */
export function respell(sources: Sources, { span }: Expression, from: string, text: string): FileEdit[] {
  const at = textAt(sources, span).indexOf(from);
  if (!span || at < 0) return [];
  return [{ file: span.file, start: span.start + at, end: span.start + at + from.length, text }];
}
