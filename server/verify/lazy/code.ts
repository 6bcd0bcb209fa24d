import path from 'node:path';
import type { FileEdit } from '../../contract';
import type { InventoryObject, Snapshot } from '../../engine';
import {
  appendToBlock,
  applyEdits,
  type Body,
  childrenOf,
  type Expression,
  nestedBlock,
  parseAddress,
  replaceSpan,
  type Sources,
  type Span,
  textAt,
  toHcl,
} from '../../plan';
import { parseSources } from '../../plan/node';

/** A top-level block of the workspace's own configuration. */
export interface Block {
  /** Such as `resource` or `output`. */
  kind: string;
  labels: string[];
  /** How its module refers to it, such as `aws_vpc.shop` or `module.app`. */
  name: string;
  folder: string;
  body: Body;
  span: Span;
  text: string;
}

export interface Code {
  sources: Sources;
  blocks: Block[];
  resources: Block[];
}

export async function readCode({ files }: Snapshot): Promise<Code> {
  const sources = await parseSources([...files].filter(([file]) => !file.startsWith('.terraform/')));
  const blocks = [...sources].flatMap(([file, parsed]) =>
    parsed.blocks.flatMap(({ type: kind, labels, body }) => {
      const name = (kind === 'resource' ? labels : [kind, ...labels]).join('.');
      const { span } = body;
      const folder = path.posix.dirname(file);
      return span ? [{ kind, labels, name, folder, body, span, text: textAt(sources, span) }] : [];
    }),
  );
  return { sources, blocks, resources: blocks.filter(({ kind }) => kind === 'resource') };
}

/** With no edit to make, the very same snapshot comes back. */
export async function edited(snapshot: Snapshot, edits: (code: Code) => FileEdit[]): Promise<Snapshot> {
  const code = await readCode(snapshot);
  const changed = applyEdits(edits(code), (name) => code.sources.get(name)?.text);
  const files = new Map(snapshot.files);
  for (const [file, text] of changed) files.set(file, Buffer.from(text));
  return changed.size > 0 ? { ...snapshot, files } : snapshot;
}

export function blocksOfType({ resources }: Code, type: string): Block[] {
  return resources.filter(({ labels }) => labels[0] === type);
}

/** Where the code has been relabelled ahead of the state, the blocks of the object's type stand in. */
export function blocksOf(code: Code, { type, address = '' }: InventoryObject): Block[] {
  const own = code.resources.filter(({ name }) => name === parseAddress(address).at(-1)?.name);
  return own.length > 0 ? own : blocksOfType(code, type);
}

/** Writes an argument. A nested one is written only where its block or map is there to hold it. */
export function setArgument(code: Code, body: Body, [name = '', ...rest]: string[], hcl: string): FileEdit[] {
  const field = body.fields.get(name);
  if (rest.length > 0) {
    const inner = field?.kind === 'object' ? field : nestedBlock(body, name);
    return inner ? setArgument(code, inner, rest, hcl) : [];
  }
  if (field) return field.statement && field.span ? [replaceSpan(field.span, hcl)] : [];
  return appendToBlock(code.sources, body, `${/^[\w-]+$/.test(name) ? name : toHcl(name)} = ${hcl}`);
}

/** Each place where an expression spells the name of a block, without the attribute that follows. */
export function mentions(code: Code, expression: Expression, name: string): Span[] {
  const inner = childrenOf(expression).flatMap((child) => mentions(code, child, name));
  if (expression.kind !== 'reference' || !expression.span) return inner;
  const offset = textAt(code.sources, expression.span).indexOf(name);
  if (offset < 0 || name.split('.').some((step, index) => expression.steps[index] !== step)) return inner;
  const start = expression.span.start + offset;
  return [{ ...expression.span, start, end: start + name.length }, ...inner];
}

/** Deletes blocks, and those of their module that could not stand without them. */
export function deleteBlocks(code: Code, blocks: Block[]): FileEdit[] {
  const doomed = new Set(blocks);
  for (const { folder, name } of doomed) {
    for (const other of code.blocks)
      if (other.folder === folder && mentions(code, other.body, name).length > 0) doomed.add(other);
  }
  return [...doomed].map(({ span }) => replaceSpan(span, ''));
}

/** The text of a resource block under another label, after some edits inside it. */
export function copyOf(block: Block, label: string, edits: FileEdit[] = []): string {
  const { start, file } = block.span;
  const inside = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  const text = applyEdits(inside, () => block.text).get(file) ?? block.text;
  return `resource ${toHcl(block.labels[0] ?? '')} ${toHcl(label)} ${text.slice(text.indexOf('{'))}`;
}
