import type { JsonObject } from '../../../contract';
import type { ProviderDefinition } from '../../definition';
import { findFacts } from '../../packs';
import type { Facts } from '../../schema';
import {
  filterEntries,
  firstOf,
  isBlank,
  isKnown,
  listOf,
  mapOf,
  patchMap,
  text,
  unknown,
  type Values,
} from '../../values';
import { defaultRegion } from './account';
import { functions } from './functions';
import { naming } from './naming';

/** Before version 6 no type had a `region` argument, so the newest version is asked too. */
function isRegional(facts: Facts): boolean {
  return [facts, findFacts(facts.kind, facts.type)].some((each) => each?.block.attributes.region?.computed);
}

function regionOf(values: Values, settings: JsonObject): string {
  return text(values.region) || text(settings.region) || defaultRegion;
}

function hasTags(values: Values): boolean {
  return 'tags_all' in values && 'tags' in values;
}

function defaultTags(settings: JsonObject): JsonObject {
  return mapOf(firstOf(settings.default_tags).tags);
}

function withoutIgnored(tags: JsonObject, settings: JsonObject): JsonObject {
  const { keys, key_prefixes: prefixes } = firstOf(settings.ignore_tags);
  return filterEntries(
    tags,
    (key) => !listOf(keys).includes(key) && !listOf(prefixes).some((prefix) => key.startsWith(text(prefix))),
  );
}

// The cloud holds one set of tags. `tags_all` is all of them, and `tags` those that are not defaults.
export const provider: ProviderDefinition = {
  naming,
  functions,
  meta: { attributes: { user_agent: { type: ['list', 'string'], optional: true } }, blocks: {} },
  scope: (facts, values, settings) => (isRegional(facts) ? regionOf(values, settings) : undefined),
  outsideSettings: (objects) => ({ region: objects.find(({ scope }) => scope)?.scope ?? defaultRegion }),
  shared: ({ block }) =>
    block.attributes.tags_all && block.attributes.tags ? { mirrors: { tags_all: 'tags' } } : {},
  plan(planned, { config, prior, settings, pending }, { attributes }) {
    const overrides: Values = {};
    // An object stays in the region that its state names, whatever the provider's has become.
    if (!prior && config.region === null && attributes.region?.computed) {
      overrides.region = pending?.includes('region') ? unknown : regionOf(config, settings);
    }
    if (!hasTags(planned) || config.tags_all !== null) return overrides;
    const own = planned.tags ?? null;
    if (!isKnown(own) || pending?.includes('default_tags')) return { ...overrides, tags_all: unknown };
    const all = withoutIgnored(
      filterEntries({ ...defaultTags(settings), ...mapOf(own) }, (_, value) => value !== null),
      settings,
    );
    if (isBlank(all) && isBlank(prior?.tags)) return overrides;
    return { ...overrides, tags_all: all };
  },
  toCloud: (next, prior, current): JsonObject =>
    hasTags(next) ? { tags: patchMap(mapOf(current.tags), mapOf(prior.tags_all), mapOf(next.tags_all)) } : {},
  fromCloud(stored, state, settings): JsonObject {
    if (!hasTags(stored)) return {};
    const all = withoutIgnored(mapOf(stored.tags), settings ?? {});
    const defaults = settings ? defaultTags(settings) : mapOf(state.tags_all);
    const tags = filterEntries(all, (key, value) => defaults[key] !== value || key in mapOf(state.tags));
    return { tags, tags_all: all };
  },
};
