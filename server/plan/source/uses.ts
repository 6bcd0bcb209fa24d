// What the code shows of a provider's schema, as plain data.
import { groupBy } from '../collections';
import type { Body, Expression, HclBlock, HclFile } from './expression';
import { readsOf, type ReadStep } from './reads';

/** What an argument's expression must give, where its form alone shows that. */
export type ArgumentForm = 'scalar' | 'list' | 'map' | 'unknown';

export interface BodyUse {
  arguments: [name: string, form: ArgumentForm][];
  blocks: [name: string, body: BodyUse][];
}

export interface BlockUse extends BodyUse {
  kind: 'provider' | 'resource' | 'data' | 'ephemeral';
  type: string;
  name?: string;
  /** The provider's local name. */
  provider: string;
  reads: ReadStep[][];
}

const kinds = ['provider', 'resource', 'data', 'ephemeral'] as const;
const metaArguments = /^(count|for_each|provider|depends_on|lifecycle|provisioner|connection)$/;
const providerMetaArguments = /^(alias|version)$/;

function formOf(expression: Expression): ArgumentForm {
  const { kind } = expression;
  if (kind === 'combined' || (kind === 'literal' && expression.value !== null)) return 'scalar';
  return kind === 'tuple' ? 'list' : kind === 'object' ? 'map' : 'unknown';
}

/** A `dynamic` block stands for its `content`. */
function bodiesIn(field: Expression | undefined): Body[] {
  if (field?.kind === 'blocks') return field.items.flatMap(bodiesIn);
  if (field?.kind === 'loop') return bodiesIn(field.body);
  return field?.kind === 'object' ? [field] : [];
}

function useOfBody({ fields }: Body, skipped?: RegExp): BodyUse {
  const own = [...fields].filter(([name]) => !skipped?.test(name));
  return {
    arguments: own.flatMap(([name, field]) => (field.kind === 'blocks' ? [] : [[name, formOf(field)]])),
    blocks: own.flatMap(([name, field]) =>
      field.kind === 'blocks'
        ? bodiesIn(field).map((body): [string, BodyUse] => [name, useOfBody(body)])
        : [],
    ),
  };
}

/** The first name in a reference, which JSON writes as text. */
function headOf(expression: Expression | undefined): string | undefined {
  const head =
    expression?.kind === 'reference'
      ? expression.steps[0]
      : expression?.kind === 'literal' && expression.value;
  return typeof head === 'string' ? head.split(/[.[]/)[0] : undefined;
}

/** Terraform refuses to ignore an argument that the schema lacks, even one that is not set. */
function ignoredIn({ fields }: Body): BodyUse['arguments'] {
  const lists = bodiesIn(fields.get('lifecycle')).map((body) => body.fields.get('ignore_changes'));
  const names = lists.flatMap((list) => (list?.kind === 'tuple' ? list.items : []));
  return names.flatMap((item) => headOf(item) ?? []).map((name) => [name, 'unknown']);
}

function providerOf({ type, labels: [label = ''], body }: HclBlock): string {
  return type === 'provider' ? label : (headOf(body.fields.get('provider')) ?? label.replace(/_.*/, ''));
}

/** In a `.tf.json` file, the labels are keys. */
function blocksUnder(type: string, value: Expression, labels: string[] = []): HclBlock[] {
  if (value.kind === 'tuple') return value.items.flatMap((item) => blocksUnder(type, item, labels));
  if (value.kind !== 'object') return [];
  const wanted = type === 'locals' ? 0 : ['resource', 'data', 'ephemeral'].includes(type) ? 2 : 1;
  if (labels.length === wanted) return [{ type, labels, body: value }];
  return [...value.fields].flatMap(([label, inner]) => blocksUnder(type, inner, [...labels, label]));
}

/** The blocks of these providers, by their local names. Files in one folder are one module. */
export function usesOf(files: ReadonlyMap<string, HclFile>, providers: string[]): BlockUse[] {
  const folders = groupBy([...files], ([path]) => path.replace(/[^/]*$/, ''));
  const modules = [...folders.values()].map((folder) =>
    folder.flatMap(([, file]) => [
      ...file.blocks,
      ...[...file.values].flatMap(([type, value]) => blocksUnder(type, value)),
    ]),
  );
  const declared = modules
    .flat()
    .filter((block) => kinds.some((kind) => kind === block.type) && providers.includes(providerOf(block)));
  const reads = readsOf(modules, declared);
  return declared.map((block): BlockUse => {
    const kind = kinds.find((one) => one === block.type) ?? 'resource';
    const use = useOfBody(block.body, kind === 'provider' ? providerMetaArguments : metaArguments);
    return {
      kind,
      type: block.labels[0] ?? '',
      name: block.labels[1],
      provider: providerOf(block),
      arguments: [...use.arguments, ...ignoredIn(block.body)],
      blocks: use.blocks,
      reads: reads.get(block) ?? [],
    };
  });
}
