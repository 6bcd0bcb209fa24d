import type { CloudObject, Json, JsonObject } from '../../contract';
import { passesFilters } from '../catalog/aws/filters';
import { findFacts } from '../packs';
import { fieldTypes, type Facts } from '../schema';
import { holds } from '../select';
import { isBlank, isValues, listOf, mapOf, mapValues, text } from '../values';
import { endingsOf, singular } from './naming';

/** What a data source searches: the objects of one resource type, for one of them or for a list. */
export interface Search {
  among: Facts;
  isList: boolean;
}

/** Arguments that say how to search, or what to return, and not what to find. */
const directions =
  /^(filter|timeouts|most_recent|with_decryption|include_.*|sort_.*|.*_regex|version(_stage)?|qualifier)$/;

export function searchOf({ type }: Facts): Search | undefined {
  const one = findFacts('resource', type);
  const among = one ?? findFacts('resource', singular(type));
  return among && { among, isList: !one };
}

function lastPart(value: Json | undefined): string {
  return text(value).replace(/.*\//, '').toLowerCase();
}

function textsIn(value: Json): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(textsIn);
  return typeof value === 'string' && value !== '' ? [value] : [];
}

function hasArgument({ id, name, attributes }: CloudObject, key: string, wanted: Json): boolean {
  const actual = attributes[key];
  // A block that only the data source has says what to look for, in words of its own.
  if (actual === undefined && listOf(wanted).some(isValues))
    return textsIn(wanted).some((one) => Object.values(attributes).includes(one));
  // The objects that an account starts with have no tags at all.
  if (typeof wanted !== 'string') return actual === undefined ? key !== 'tags' : holds(actual, wanted);
  const isSame = (value: Json | undefined): boolean =>
    text(value).toLowerCase() === wanted.toLowerCase() ||
    (!wanted.includes('/') && lastPart(value) === lastPart(wanted));
  if (isSame(actual)) return true;
  if (key.endsWith('_prefix')) return text(attributes[key.slice(0, -'_prefix'.length)]).startsWith(wanted);
  if (actual !== undefined && !/(^|_)(id|name)$/.test(key)) return false;
  if (actual === undefined && !/(^|_)(id|name|arn|identifier|link)$/.test(key)) return true;
  // The data source's word for it may differ from the resource's, and a parent's name may be a part of the id.
  const isParent = actual === undefined && id.toLowerCase().includes(`/${wanted.toLowerCase()}/`);
  return isParent || [id, name, attributes.arn, attributes.self_link].some(isSame);
}

export function matching(objects: CloudObject[], config: JsonObject): JsonObject[] {
  const wanted = Object.entries(config).filter(([key, value]) => !isBlank(value) && !directions.test(key));
  return objects
    .filter((object) => wanted.every(([key, value]) => hasArgument(object, key, value)))
    .map(({ type, id, attributes }) => ({ ...ownIds(type, id), ...attributes }))
    .filter((attributes) => passesFilters(attributes, config));
}

/** Filters and data sources call a subnet's id `subnet_id`. */
function ownIds(type: string, id: string): JsonObject {
  return Object.fromEntries(endingsOf(type).map((noun) => [`${noun}_id`, id]));
}

/** What a search says of the object that it is after: its arguments, and its filters that have plain values. */
export function impliedBy(config: JsonObject): JsonObject {
  const implied: JsonObject = {};
  const tags = { ...mapOf(config.tags) };
  for (const filter of listOf(config.filter)) {
    const name = text(mapOf(filter).name);
    const value = text(listOf(mapOf(filter).values)[0]).replace(/[*?]/g, '1');
    if (name.startsWith('tag:')) tags[name.slice('tag:'.length)] = value;
    else implied[name.replaceAll('-', '_')] = value;
  }
  return {
    ...implied,
    ...Object.fromEntries(Object.entries(config).filter(([, value]) => !isBlank(value))),
    tags,
  };
}

/** The answer of a data source that lists: `ids`, `arns` and the like, or the objects themselves. */
export function asLists({ block }: Facts, found: JsonObject[]): JsonObject {
  return mapValues(fieldTypes(block), (type, key): Json => {
    if (typeof type === 'string' || (type[0] !== 'list' && type[0] !== 'set')) return null;
    if (type[1][0] === 'object') return block.attributes[key] ? found : null;
    const word = singular(key);
    return found.map((one) => one[word] ?? one[word.replace(/.*_/, '')] ?? one.id ?? null);
  });
}
