import {
  type Attribute,
  basisOf,
  type Block,
  bundledProviders,
  effectsIn,
  packsOf,
  type NestedBlock,
  noSuchType,
  type Pack,
  packsWith,
} from '../cloud';
import { type ArgumentEffects, type ReplacesView, UserError } from '../contract';

/** A few types repeat a tree of blocks to tens of thousands of arguments. */
const MOST_ARGUMENTS = 2000;

export type Field = Attribute | NestedBlock;

/** What a configuration can set and a plan can show changing, by dotted name. */
export function fieldsOf(block: Block, prefix = ''): [string, Field][] {
  const attributes = Object.entries(block.attributes)
    .filter(
      ([name, { required, optional, writeOnly }]) =>
        (required || optional) && !writeOnly && prefix + name !== 'id',
    )
    .map(([name, attribute]): [string, Field] => [prefix + name, attribute]);
  const blocks = Object.entries(block.blocks)
    .filter(([name]) => prefix + name !== 'timeouts')
    .flatMap(([name, nested]): [string, Field][] => [
      [prefix + name, nested],
      ...fieldsOf(nested.block, `${prefix}${name}.`),
    ]);
  return [...attributes, ...blocks];
}

/** Every resource type of any version. */
export function replaceableTypes(): string[] {
  const packs = bundledProviders.flatMap((provider) => packsOf(provider));
  return [...new Set(packs.flatMap((pack) => pack.names('resource')))].sort();
}

export function packsFor(type: string): [Pack, ...Pack[]] {
  const [newest, ...older] = packsWith('resource', type);
  if (!newest) throw new UserError(noSuchType(type.slice(0, 100), 'resource'), 'not-found');
  return [newest, ...older];
}

const depthOf = ({ name }: ArgumentEffects): number => name.split('.').length;

/** What a change to each argument does, in each version. Given an argument, only that and what is inside it. */
export function replacesTable(type: string, argument?: string): ReplacesView {
  const packs = packsFor(type);
  const rows = new Map<string, ArgumentEffects>();
  packs.forEach((pack, column) => {
    const effectOf = effectsIn(pack, type);
    for (const [name, field] of fieldsOf(
      pack.facts('resource', type)?.block ?? { attributes: {}, blocks: {} },
    )) {
      if (argument !== undefined && !`${name}.`.startsWith(`${argument}.`)) continue;
      const row = rows.get(name) ?? { name, isBlock: 'block' in field, effects: packs.map(() => null) };
      row.effects[column] = effectOf(name, field);
      rows.set(name, row);
    }
  });
  if (argument !== undefined && rows.size === 0) throw noSuchArgument(type, argument);
  const shown = [...rows.values()].sort((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_ARGUMENTS);
  return {
    type,
    versions: packs.flatMap((pack) => basisOf(pack, type) ?? []),
    arguments: shown.sort((a, b) => (a.name < b.name ? -1 : 1)),
    omitted: rows.size - shown.length,
  };
}

export function noSuchArgument(type: string, argument: string): UserError {
  const leaf = argument.replace(/.*\./, '');
  const alike = replacesTable(type)
    .arguments.map(({ name }) => name)
    .filter((name) => leaf !== '' && name.includes(leaf));
  const hint = alike.length > 0 ? ` It has ${alike.slice(0, 5).join(', ')}.` : '';
  return new UserError(`${type} has no argument "${argument}" that can be set.${hint}`, 'not-found');
}
