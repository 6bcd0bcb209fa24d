import type { JsonObject } from '../../../contract';
import { definersFor, type Lookup, type ProviderDefinition } from '../../definition';
import type { Dice } from '../../dice';
import facts from '../../facts/provider.aws.json';
import { asFacts } from '../../schema';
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

export const account = '123456789012';
export const defaultRegion = 'us-east-1';

function regionOf(values: Values, settings: JsonObject): string {
  return text(values.region) || text(settings.region) || defaultRegion;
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
  facts: asFacts(facts),
  scope: (values, settings) => ('region' in values ? regionOf(values, settings) : undefined),
  outsideSettings: (objects) => ({ region: objects.find(({ scope }) => scope)?.scope ?? defaultRegion }),
  shared: ({ block }) => ('tags_all' in block.attributes ? { mirrors: { tags_all: 'tags' } } : {}),
  plan(planned, { config, prior, settings }) {
    const overrides: Values = {};
    // An object stays in the region that its state names, whatever the provider's has become.
    if (!prior && config.region === null) overrides.region = regionOf(config, settings);
    if (!('tags_all' in planned) || config.tags_all !== null) return overrides;
    const own = planned.tags ?? null;
    if (!isKnown(own)) return { ...overrides, tags_all: unknown };
    const all = withoutIgnored(
      filterEntries({ ...defaultTags(settings), ...mapOf(own) }, (_, value) => value !== null),
      settings,
    );
    if (isBlank(all) && isBlank(prior?.tags)) return overrides;
    return { ...overrides, tags_all: all };
  },
  toCloud: (next, prior, current): JsonObject =>
    'tags_all' in next
      ? { tags: patchMap(mapOf(current.tags), mapOf(prior.tags_all), mapOf(next.tags_all)) }
      : {},
  fromCloud(stored, state, settings): JsonObject {
    if (!('tags_all' in stored)) return {};
    const all = withoutIgnored(mapOf(stored.tags), settings ?? {});
    const defaults = settings ? defaultTags(settings) : mapOf(state.tags_all);
    const tags = filterEntries(all, (key, value) => defaults[key] !== value || key in mapOf(state.tags));
    return { tags, tags_all: all };
  },
};

export const { resource, dataSource } = definersFor(provider);

export function arn(service: string, { scope }: Pick<Lookup, 'scope'>, path: string): string {
  return `arn:aws:${service}:${scope ?? ''}:${account}:${path}`;
}

export function ec2Id(prefix: string, dice: Dice): string {
  return `${prefix}-0${dice.hex(prefix, 16)}`;
}
