import type { Json } from '../../contract';
import { unquote } from '../address';
import { exactNumber } from '../numbers';

export type Value =
  | { kind: 'known'; value: Json }
  | { kind: 'unknown' }
  | { kind: 'sensitive' }
  | { kind: 'object' | 'list' | 'encoded'; entries: Entry[] }
  | { kind: 'heredoc'; before: string[]; after: string[] };

/** One attribute, element or nested block, as a plan's text prints it. */
export interface Entry {
  sign: '+' | '-' | '~' | ' ';
  key?: string;
  isBlock?: boolean;
  value: Value;
  /** What follows `->`. */
  becomes?: Value;
  forces?: boolean;
}

/** `indent` is the column of a heredoc's closing word. */
type Open = { entry: Entry; value: Value; indent: number };

const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const ATTRIBUTE = new RegExp(String.raw`^(${QUOTED}|[^\s"=]+) *= `);
const BLOCK = new RegExp(String.raw`^([\w-]+)(?: ${QUOTED})? (?=\{|\(known after apply\))`);
const TOKEN = new RegExp(
  String.raw`^(?:${QUOTED}|\([a-z][a-z ,-]*\)|\{\}|\[\]|[{[]|jsonencode\(|<<-?[A-Z]+|-?\d[\d.eE+-]*|true|false|null)`,
);
const FORCES = /# (?:forces|whitespace changes force) replacement$/;
const DEEPEST = 100;

function valueOf(token: string): Value {
  if (token === '{') return { kind: 'object', entries: [] };
  if (token === '[') return { kind: 'list', entries: [] };
  if (token === 'jsonencode(') return { kind: 'encoded', entries: [] };
  if (token.startsWith('<<')) return { kind: 'heredoc', before: [], after: [] };
  if (token.startsWith('(')) return { kind: token === '(known after apply)' ? 'unknown' : 'sensitive' };
  if (token.startsWith('"')) return { kind: 'known', value: unquote(token) };
  return { kind: 'known', value: /^[-\d]/.test(token) ? exactNumber(token) : (JSON.parse(token) as Json) };
}

/** Puts a sign that a comment moved to the first column back beside its text. */
export function withSignInPlace(line: string): string {
  return line.replace(/^([-+~!]) ( +)/, (_, sign: string, gap: string) => `${gap}${sign} `);
}

/** Reads the lines between a resource's braces. A line that makes no sense is skipped. */
export class DiffTree {
  readonly root: Entry = { sign: ' ', value: { kind: 'object', entries: [] } };
  private readonly open: Open[] = [{ entry: this.root, value: this.root.value, indent: 0 }];

  get isClosed(): boolean {
    return this.open.length === 0;
  }

  read(line: string): void {
    const top = this.open.at(-1);
    if (!top) return;
    const text = line.trimStart();
    if (top.value.kind === 'heredoc' && !/^EOT(?:$|,| ->| #)/.test(text)) {
      const content = line.slice(top.indent + 4) || text;
      const sign = /^[-+] /.test(text) && line.length - text.length < top.indent + 4 ? text[0] : ' ';
      if (sign !== '+') top.value.before.push(content);
      if (sign !== '-') top.value.after.push(content);
      return;
    }
    const closer = /^(?:[}\])]|EOT)/.exec(text)?.[0];
    if (closer && !ATTRIBUTE.test(text)) {
      this.open.pop();
      this.readTail(top.entry, text.slice(closer.length), top.indent);
    } else if ('entries' in top.value) {
      this.readEntry(top.value.entries, text, line.length - text.length);
    }
  }

  private readEntry(entries: Entry[], text: string, column: number): void {
    const [mark = '', written] = /^([-+~!]|-\/\+|\+\/-) +/.exec(text) ?? [];
    const sign = written === undefined ? ' ' : written === '+' || written === '-' ? written : '~';
    const rest = text.slice(mark.length);
    const attribute = ATTRIBUTE.exec(rest);
    const [head = '', name] = attribute ?? BLOCK.exec(rest) ?? [];
    const token = TOKEN.exec(rest.slice(head.length))?.[0];
    if (token === undefined) return;
    const key = name?.startsWith('"') ? unquote(name) : name;
    const entry: Entry = { sign, key, isBlock: name !== undefined && !attribute, value: valueOf(token) };
    entries.push(entry);
    const indent = column + mark.length;
    this.enter(entry, entry.value, indent);
    this.readTail(entry, rest.slice(head.length + token.length), indent);
  }

  private readTail(entry: Entry, tail: string, indent: number): void {
    if (FORCES.test(tail.replace(/,$/, ''))) entry.forces = true;
    const token = tail.startsWith(' -> ') ? TOKEN.exec(tail.slice(4))?.[0] : undefined;
    if (token === undefined) return;
    entry.becomes = valueOf(token);
    this.enter(entry, entry.becomes, indent);
  }

  private enter(entry: Entry, value: Value, indent: number): void {
    const opens = 'entries' in value || value.kind === 'heredoc';
    if (opens && this.open.length < DEEPEST) this.open.push({ entry, value, indent });
  }
}
