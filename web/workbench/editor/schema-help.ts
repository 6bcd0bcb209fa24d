import type { Basis, SchemaAttribute, SchemaBlock } from '../../../server/contract';
import { releaseOf } from '../../ui/tier-words';
import { declaredNames, nestedPath, openBlocks } from './hcl-context';
import { schemaOf, typesOf } from './schema-source';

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

/** A nested block comes with its type's basis. */
async function schemaAt(textBefore: string): Promise<SchemaBlock | undefined> {
  const [[kind, type] = [], ...inner] = openBlocks(textBefore);
  const top = await schemaOf(kind, type);
  const found = nestedPath(inner)?.reduce((block, name) => block?.blocks[name], top);
  return found && { ...found, basis: top?.basis };
}

function effectOf({ replaces, replacesWhen, guess }: SchemaAttribute, basis: Basis | undefined): string[] {
  const known = replaces ?? guess;
  if (!known) return [];
  const effect = replacesWhen
    ? `Changing it **replaces** the object when ${replacesWhen}.`
    : effects[known].help;
  const source = replaces ? 'The real provider said so' : 'The real provider has not said';
  const others = replaces && basis?.tier === 'unconfirmed' ? ', for other arguments' : '';
  return [
    replaces ? effect : `A guess: ${effect}`,
    ...(basis ? [`_${source}. This type is ${basis.tier} in ${releaseOf(basis)}${others}._`] : []),
  ];
}

function noteOf({ replaces, guess, type }: SchemaAttribute): string {
  if (guess) return `? guess: ${effects[guess].note}`;
  return replaces ? effects[replaces].note : type;
}

function describe(name: string, attribute: SchemaAttribute, basis: Basis | undefined): string {
  const facts = [
    `\`${attribute.type}\``,
    attribute.required ? 'required' : attribute.settable ? 'optional' : 'read-only',
    attribute.sensitive && 'sensitive',
    attribute.deprecated && 'deprecated',
    attribute.default !== undefined && `default \`${JSON.stringify(attribute.default)}\``,
  ];
  return [
    `**${name}** · ${facts.filter(Boolean).join(' · ')}`,
    ...(attribute.settable ? effectOf(attribute, basis) : []),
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
        note: noteOf(attribute),
        help: describe(name, attribute, schema?.basis),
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
      help: describe(name, attribute, schema.basis),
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
  const schema = await schemaAt(text.slice(0, offset));
  const attribute = schema?.attributes[name];
  return attribute && describe(name, attribute, schema.basis);
}
