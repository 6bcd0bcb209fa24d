import type { FileEdit, Json } from '../../contract';
import { toHcl } from '../address';
import type { Body, Span } from '../source/expression';
import { isDownloaded } from '../source/file-names';
import type { Sources } from '../source/folders';

/** A value as `terraform fmt` would leave it. */
export function asWritten(value: Json): string {
  return Array.isArray(value) ? `[${value.map(asWritten).join(', ')}]` : toHcl(value);
}

export function replaceSpan({ file, start, end }: Span, text: string): FileEdit {
  return { file, start, end, text };
}

export function textAt(sources: Sources, span: Span | undefined): string {
  return span ? (sources.get(span.file)?.text.slice(span.start, span.end) ?? '') : '';
}

/** Removes an argument, with its line if it has one to itself. */
export function removeStatement(sources: Sources, span: Span): FileEdit {
  const text = sources.get(span.file)?.text ?? '';
  const lineStart = text.lastIndexOf('\n', span.start) + 1;
  const ending = /^,?[ \t]*\r?\n/.exec(text.slice(span.end, span.end + 200));
  if (!ending || text.slice(lineStart, span.start).trim() !== '') return replaceSpan(span, '');
  return { file: span.file, start: lineStart, end: span.end + ending[0].length, text: '' };
}

/** Adds lines at the end of a block. */
export function appendToBlock(sources: Sources, { span }: Body, lines: string, indent = ''): FileEdit[] {
  if (!span) return [];
  const { file } = span;
  const text = textAt(sources, span);
  const added = `${lines.replace(/^(?=.)/gm, `${indent}  `)}\n${indent}`;
  const contentEnd = span.start + text.slice(0, -1).trimEnd().length;
  const closing = { file, start: contentEnd, end: span.end - 1, text: `\n${added}` };
  const opening = span.start + text.indexOf('{') + 1;
  if (span.line !== span.endLine || opening === contentEnd) return [closing];
  // A one-line block can hold only one argument.
  return [{ file, start: opening, end: opening, text: `\n${indent} ` }, closing];
}

/** Adds top-level blocks to a file of the root module, which is made if need be. */
export function appendToFile(sources: Sources, file: string, blocks: string): FileEdit {
  const { length } = sources.get(file)?.text ?? '';
  return { file, start: length, end: length, text: `${length > 0 ? '\n' : ''}${blocks}\n` };
}

/** Edits are offered only to the user's own files: `init` overwrites downloaded modules. */
export function editable(edits: readonly FileEdit[]): FileEdit[] | undefined {
  return edits.length > 0 && edits.every(({ file }) => !isDownloaded(file)) ? [...edits] : undefined;
}
