import type { JsonObject } from '../contract';
import { findDefinition } from './catalog';
import { timeAt } from './clock';
import { coerce } from './coerce';
import { NotFound, type DataDefinition, type Lookup } from './definition';
import { Dice } from './dice';
import { Guesser } from './generic/guess';
import { endingsOf, type Naming, type Subject } from './generic/naming';
import { asLists, impliedBy, matching, searchOf } from './generic/search';
import type { Session } from './lifecycle';
import { resolveUnknowns } from './resolve-unknowns';
import { conform, fieldTypes, type Facts } from './schema';
import { filterEntries, isBlank, mapValues, text, unknown } from './values';

/** Code spreads subnets over zones and takes them by index, so a stand-in list of them is longer. */
const STAND_IN_SUBNETS = 3;

/** Nothing here depends on the cloud's age or contents, so a stand-in is the same in every plan. */
function contextFor(type: string, config: JsonObject, lookup: Lookup, place = 0): Subject['context'] {
  const asked = filterEntries(config, (_, value) => !isBlank(value));
  return { ...lookup, dice: new Dice(JSON.stringify([type, lookup.scope, asked, place])), now: timeAt(0) };
}

/** Every computed attribute: as it is known, or else made up, or else empty. */
function completed({ block }: Facts, known: JsonObject, guesser?: Guesser): JsonObject {
  const attributes = filterEntries(block.attributes, (_, attribute) => attribute.computed === true);
  const typed = mapValues(fieldTypes(block), (type, name) => coerce(type, known[name]));
  return { ...typed, ...resolveUnknowns({ attributes, blocks: {} }, unknown, typed, guesser?.any) };
}

function madeUp(facts: Facts, naming: Naming, known: JsonObject, context: Subject['context']): JsonObject {
  const forms = findDefinition(facts.type)?.forms;
  const ownId = endingsOf(facts.type).map((noun) => text(known[`${noun}_id`]));
  const given = text(known.id) || (facts.provider === 'aws' && ownId.find(Boolean)) || null;
  const values = { ...known, id: new Guesser(facts, naming, { ...known, id: given }, context, forms).id() };
  return completed(facts, values, new Guesser(facts, naming, values, context, forms));
}

function find({ facts, read }: DataDefinition, config: JsonObject, lookup: Lookup): JsonObject {
  if (read) return read(config, lookup);
  const search = searchOf(facts);
  if (!search) throw new NotFound(`The sandbox does not model ${facts.type}.`);
  const found = matching(lookup.all(search.among.type), config);
  const newest = found.at(-1);
  if (search.isList && (newest || !lookup.standIns)) return asLists(facts, found);
  if (!newest) throw new NotFound(`no matching ${search.among.type} found`);
  return newest;
}

function standIn({ facts, provider }: DataDefinition, config: JsonObject, lookup: Lookup): JsonObject {
  const search = searchOf(facts);
  if (!search?.isList) return impliedBy(config);
  const { among } = search;
  const found = Array.from({ length: among.type.includes('subnet') ? STAND_IN_SUBNETS : 1 }, (_, place) =>
    madeUp(among, provider.naming, impliedBy(config), contextFor(among.type, config, lookup, place)),
  );
  const placed = found.map((one, place) => ({
    ...one,
    id: text(one.id).replace(/(?<=^subnet-.*).$/, String(place)),
  }));
  return asLists(facts, placed);
}

/** Reads a data source, or opens an ephemeral resource, which is much the same. */
export function readDataSource(
  definition: DataDefinition,
  config: JsonObject,
  { store, settings }: Session,
): JsonObject {
  const { facts, provider, read } = definition;
  const lookup = store.lookup(settings, provider.scope?.(facts, config, settings));
  const context = contextFor(facts.type, config, lookup);
  let answer: JsonObject;
  try {
    const found = find(definition, config, lookup);
    answer = read ? completed(facts, found) : madeUp(facts, provider.naming, found, context);
  } catch (error) {
    if (!(error instanceof NotFound)) throw error;
    // One that asks about the platform itself would have had an answer, so it does not fail in a lab either.
    const isSearch = read !== undefined || searchOf(facts) !== undefined;
    if (isSearch && !lookup.standIns) throw error;
    const why = isSearch
      ? `Nothing in Planlab's sandbox cloud matches this ${facts.type}, so it is taken to be in your real account.`
      : `Planlab's sandbox cloud does not model ${facts.type}.`;
    lookup.warn('This lookup returned a stand-in', `${why} Its values are made up.`);
    answer = madeUp(
      facts,
      provider.naming,
      { ...standIn(definition, config, lookup), ...error.likely },
      context,
    );
  }
  const kept = filterEntries(
    answer,
    (name) => name in facts.block.attributes || facts.block.blocks[name]?.computed === true,
  );
  const configured = filterEntries(config, (name, value) =>
    name in facts.block.blocks ? !isBlank(value) : value !== null,
  );
  return conform(facts.block, { ...kept, ...configured });
}
