// In a playground, the code itself shows the schema of whatever the packs lack.
import path from 'node:path';
import type { CloudObject } from '../../contract';
import { findUses, type Outline } from '../../plan/node';
import { isRealProvider } from '../../toolchain';
import type { ServedProvider } from '../choose-pack';
import { configurationIn, ownProvidersFile } from '../configuration';
import type { Files } from '../files';
import { parseState } from '../state';
import { sketchPack, type TypeUse } from './sketch-pack';

export interface Evidence {
  files: Files;
  /** Of the root module and of those that it calls. */
  folders: string[];
  declared: Outline['providers'];
  objects: CloudObject[];
}

/** Each one takes a socket. */
const mostProviders = 40;
const mostNamed = 8;

const part = '[a-z\\d]+(-[a-z\\d]+)*';
/** A wrong one is left to Terraform, which says what is wrong with it. */
const wellFormed = new RegExp(`^((${part}\\.)+${part}(:\\d+)?/)?${part}/(?!terraform(-|$))${part}$`);

function shortSource(source: string): string {
  const short = source.toLowerCase().replace(/^registry\.(terraform\.io|opentofu\.org)\//, '');
  return short.includes('/') ? short : `hashicorp/${short}`;
}

/** A type that has left the code must be known for its objects to be destroyed. */
function typesInStates(files: Files): (TypeUse & { source: string })[] {
  return [...files]
    .filter(([name]) => name.endsWith('.tfstate') && !name.includes('.terraform/'))
    .flatMap(([, content]) => parseState(content).types)
    .map(({ source, ...one }) => ({
      ...one,
      source: shortSource(source),
      ...{ provider: '', arguments: [], blocks: [], reads: [] },
    }));
}

function lackingNotice(sources: string[]): string {
  return (
    `The sandbox stands in for ${sources.join(', ')}, from a schema that is guessed from your code. ` +
    'It accepts any argument, makes up the values that you read, and plans every change as an update. ' +
    `For the real schema, put the output of "terraform providers schema -json" in ${ownProvidersFile}.`
  );
}

function widenedNotice({ pack }: ServedProvider, guessed: string[]): string {
  const more = guessed.length > mostNamed ? ` and ${guessed.length - mostNamed} more` : '';
  return (
    `Your code asks for another release than ${pack.provider} ${pack.version}, and departs from that one's schema in ` +
    `${guessed.slice(0, mostNamed).join(', ')}${more}. The sandbox accepts this unchecked, and cannot know what replaces there.`
  );
}

/** Adds the providers that the code declares and Planlab lacks, and widens those of another release. */
export async function withSketches(
  served: ServedProvider[],
  { files, folders, declared, objects }: Evidence,
): Promise<ServedProvider[]> {
  const named = declared
    .filter(({ name, source }) => source ?? !declared.some((other) => other.name === name && other.source))
    .map(({ name, source = name }) => ({ name, source: shortSource(source) }));
  // A module that does not declare a provider gets HashiCorp's of that name.
  const implied = named.map(({ name }) => ({ name, source: shortSource(name) }));
  const inStates = typesInStates(files);
  const isLacking = (source: string): boolean =>
    wellFormed.test(source) &&
    !(source.startsWith('hashicorp/') && isRealProvider(path.posix.basename(source))) &&
    !served.some((one) => shortSource(one.source) === source);
  const lacking = [...new Set([...named, ...implied, ...inStates].map(({ source }) => source))]
    .filter(isLacking)
    .slice(0, mostProviders);
  const widened = served.filter(({ isOtherRelease }) => isOtherRelease);
  if (lacking.length + widened.length === 0) return served;

  const namesOf = (source: string): string[] =>
    [...named, ...implied].flatMap((one) => (one.source === source ? one.name : []));
  const uses = await findUses(
    folders.flatMap((folder) => configurationIn(files, folder)),
    [...lacking, ...widened.map(({ source }) => source)].flatMap(namesOf),
  );
  const usesOf = (source: string): TypeUse[] => [
    ...uses
      .filter(({ provider }) => namesOf(source).includes(provider))
      .map((use) => ({ ...use, isWritten: true })),
    ...inStates.filter((one) => one.source === source),
  ];
  const toMention = lacking.filter((source) => named.some((one) => one.source === source));
  return [
    ...served.map((one) => {
      if (!one.isOtherRelease) return one;
      const { pack, guessed } = sketchPack(one.pack.provider, usesOf(one.source), objects, one.pack);
      return { ...one, pack, ...(guessed.length > 0 && { caution: widenedNotice(one, guessed) }) };
    }),
    ...lacking.map((source) => ({
      source,
      pack: sketchPack(path.posix.basename(source), usesOf(source), objects).pack,
      ...(toMention.includes(source) && { caution: lackingNotice(toMention) }),
    })),
  ];
}
