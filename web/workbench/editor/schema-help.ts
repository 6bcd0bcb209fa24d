import type { SchemaAttribute, SchemaBlock, SchemaIndex } from '../../../server/contract';
import { api } from '../../api/client';
import { declaredNames, nestedPath, openBlocks } from './hcl-context';

export interface Suggestion {
  label: string;
  kind: 'argument' | 'block' | 'reference';
  /** In Monaco's snippet syntax. */
  insert: string;
  note?: string;
  /** Markdown. */
  help?: string;
  /** Listed before the rest. */
  first?: boolean;
}

const topLevel = {
  resource: 'resource "$1" "${2:name}"',
  data: 'data "$1" "${2:name}"',
  variable: 'variable "${1:name}"',
  output: 'output "${1:name}"',
  module: 'module "${1:name}"',
  provider: 'provider "$1"',
};
const plainTopLevel = ['locals', 'moved', 'import', 'removed', 'terraform'];
const metaArguments = ['count', 'for_each', 'depends_on', 'provider'];
const languageArguments = new Map([
  ['lifecycle', ['create_before_destroy', 'prevent_destroy', 'ignore_changes', 'replace_triggered_by']],
  ['moved', ['from', 'to']],
  ['import', ['to', 'id', 'for_each']],
  ['removed', ['from']],
  ['module', ['source', 'count', 'for_each', 'depends_on', 'providers']],
  ['variable', ['type', 'default', 'description', 'sensitive', 'nullable']],
  ['output', ['value', 'description', 'sensitive']],
]);

const effects = {
  always: { note: '-/+ replaces', help: 'Changing it **replaces** the object.' },
  sometimes: { note: '-/+ may replace', help: 'Some changes to it **replace** the object.' },
  never: { note: '~ in place', help: 'Changing it updates the object **in place**.' },
};

const indexes = new Map<string, Promise<SchemaIndex | undefined>>();
const blocks = new Map<string, Promise<SchemaBlock | undefined>>();

/** A failure is not remembered, and means only that there is no help to give. */
function fetchOnce<Reply>(
  fetched: Map<string, Promise<Reply | undefined>>,
  name: string,
  fetch: () => Promise<Reply>,
): Promise<Reply | undefined> {
  const reply = fetched.get(name) ?? fetch().catch(() => void fetched.delete(name));
  fetched.set(name, reply);
  return reply;
}

async function typesOf(kind: string | undefined): Promise<string[]> {
  if (kind !== 'resource' && kind !== 'data' && kind !== 'provider') return [];
  return (await fetchOnce(indexes, 'all', () => api('GET /schemas')))?.[kind] ?? [];
}

async function schemaOf(kind = '', type = ''): Promise<SchemaBlock | undefined> {
  if (!(await typesOf(kind)).includes(type)) return undefined;
  return fetchOnce(blocks, `${kind}.${type}`, () => api('GET /schemas/:kind/:type', { kind, type }));
}

async function schemaAt(textBefore: string): Promise<SchemaBlock | undefined> {
  const [[kind, type] = [], ...inner] = openBlocks(textBefore);
  return nestedPath(inner)?.reduce((block, name) => block?.blocks[name], await schemaOf(kind, type));
}

function describe(name: string, attribute: SchemaAttribute): string {
  const facts = [
    `\`${attribute.type}\``,
    attribute.required ? 'required' : attribute.settable ? 'optional' : 'read-only',
    attribute.sensitive && 'sensitive',
    attribute.deprecated && 'deprecated',
    attribute.default !== undefined && `default \`${JSON.stringify(attribute.default)}\``,
  ];
  const effect = attribute.settable && attribute.replaces && effects[attribute.replaces].help;
  return [
    `**${name}** · ${facts.filter(Boolean).join(' · ')}`,
    effect,
    attribute.replacesWhen,
    attribute.description,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function block(label: string, header = label): Suggestion {
  return { label, kind: 'block', insert: `${header} {\n\t$0\n}` };
}

function argument(label: string): Suggestion {
  return { label, kind: 'argument', insert: `${label} = ` };
}

function reference(label: string): Suggestion {
  return { label, kind: 'reference', insert: label };
}

async function suggestInBody(textBefore: string): Promise<Suggestion[]> {
  const open = openBlocks(textBefore);
  const innermost = open.at(-1);
  if (!innermost)
    return [
      ...Object.entries(topLevel).map(([name, header]) => block(name, header)),
      ...plainTopLevel.map((name) => block(name)),
    ];
  const schema = await schemaAt(textBefore);
  const hasMeta = open.length === 1 && (innermost[0] === 'resource' || innermost[0] === 'data');
  return [
    ...Object.entries(schema?.attributes ?? {})
      .filter(([, attribute]) => attribute.settable)
      .map(([name, attribute]) => ({
        ...argument(name),
        note: attribute.replaces ? effects[attribute.replaces].note : attribute.type,
        help: describe(name, attribute),
        first: attribute.required,
      })),
    ...Object.keys(schema?.blocks ?? {}).map((name) => block(name)),
    ...(hasMeta ? [...metaArguments.map(argument), block('lifecycle')] : []),
    ...(languageArguments.get(innermost[0] ?? '') ?? []).map(argument),
  ];
}

/** What may be typed at `offset`. Each suggestion takes the place of the word being typed there. */
export async function suggest(text: string, offset: number): Promise<Suggestion[]> {
  const before = text.slice(0, offset);
  const line = before.slice(before.lastIndexOf('\n') + 1);

  const header = /^(\w+)\s+"\w*$/.exec(line);
  if (header) return (await typesOf(header[1])).map(reference);
  if (/^\s*\w*$/.test(line) && openBlocks(before).at(-1)?.length !== 0) return suggestInBody(before);

  const owner = /(data\.)?(\w+)\.[\w-]+(?:\[[^\]]*\])?\.\w*$/.exec(line);
  const schema = owner && (await schemaOf(owner[1] ? 'data' : 'resource', owner[2]));
  if (schema)
    return Object.entries(schema.attributes).map(([name, attribute]) => ({
      ...reference(name),
      note: attribute.type,
      help: describe(name, attribute),
    }));

  if (!/(?:[=[(,]\s*|\$\{)[\w.]*$/.test(line)) return [];
  const typed = /[\w.]*$/.exec(line)?.[0].replace(/\w*$/, '') ?? '';
  return declaredNames(text)
    .filter((name) => name.startsWith(typed))
    .map((name) => reference(name.slice(typed.length)));
}

/** Markdown about the argument whose name starts at `offset`, if one does. */
export async function explainArgument(text: string, offset: number): Promise<string | undefined> {
  const name = /^(\w+)\s*=(?!=)/.exec(text.slice(offset))?.[1];
  if (name === undefined) return undefined;
  const attribute = (await schemaAt(text.slice(0, offset)))?.attributes[name];
  return attribute && describe(name, attribute);
}
