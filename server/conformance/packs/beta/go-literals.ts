// Reads the composite literals in which a Go provider declares its schemas. It is no Go parser.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The keyed fields of a composite literal. Any other expression is its tokens, joined. */
export type Literal = Map<string, Literal | string>;

const tokenPattern = /\/\/.*|\/\*[^]*?\*\/|`[^`]*`|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w.-]+|\S/g;

function tokensOf(source: string): string[] {
  return (source.match(tokenPattern) ?? []).filter((token) => !/^\/[/*]/.test(token));
}

/** `start` is just after an opening brace. Returns the literal, and where it ends. */
function readLiteral(tokens: string[], start: number): [Literal, number] {
  const literal: Literal = new Map();
  let at = start;
  while (at < tokens.length && tokens[at] !== '}') {
    const key = tokens[at + 1] === ':' ? tokens[at]?.replaceAll('"', '') : undefined;
    if (key !== undefined) at += 2;
    let [text, depth] = ['', 0];
    let inner: Literal | undefined;
    for (; at < tokens.length && (depth > 0 || !/^[,}]$/.test(tokens[at] ?? '')); at += 1) {
      const token = tokens[at] ?? '';
      if (token === '{' && depth === 0 && !text.startsWith('func')) [inner, at] = readLiteral(tokens, at + 1);
      else text += token;
      if (!inner) depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
    }
    if (key !== undefined) literal.set(key, inner ?? text);
    if (tokens[at] === ',') at += 1;
  }
  return [literal, at];
}

/** One folder of Go source. */
export class GoPackage {
  readonly source: string;
  private readonly starts = new Map<string, number>();

  constructor(folder: string) {
    this.source = readdirSync(folder)
      .filter((name) => name.endsWith('.go') && !name.endsWith('_test.go'))
      .map((name) => readFileSync(path.join(folder, name), 'utf8'))
      .join('\n');
    for (const { 1: name = '', index } of this.source.matchAll(/^(?:func|var) (\w+)/gm))
      this.starts.set(name, index);
  }

  /** The text of the function or variable that an expression starts with. */
  declaration(expression: string): string {
    const start = this.starts.get(/^\w*/.exec(expression)?.[0] ?? '');
    if (start === undefined) return '';
    const next = /^(?:func|var) /gm;
    next.lastIndex = start + 1;
    return this.source.slice(start, next.exec(this.source)?.index);
  }

  /** The fields that a function adds to a schema that it has copied. */
  fieldsAssignedIn(expression: string): Literal {
    const text = this.declaration(expression);
    return new Map(
      [...text.matchAll(/\["(\w+)"\] = &schema\.Schema\{/g)].map(({ 0: opening, 1: name = '', index }) => [
        name,
        readLiteral(tokensOf(text.slice(index + opening.length)), 0)[0],
      ]),
    );
  }

  /** A literal, or the first schema literal in the declaration that an expression names. */
  resolve(value: Literal | string | undefined): Literal | undefined {
    if (typeof value !== 'string') return value;
    const text = this.declaration(value);
    const opening = /schema\.(?:Resource|Schema)\{/.exec(text);
    return opening ? readLiteral(tokensOf(text.slice(opening.index + opening[0].length)), 0)[0] : undefined;
  }
}
