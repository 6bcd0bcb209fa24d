// Which provider answers for an object here, and how the real one was set up.
import {
  bundledProviders,
  fieldTypes,
  mapOf,
  mapValues,
  type Pack,
  packsOf,
  schemaOnlyProviders,
  sourceOf as bundledSource,
  type ValueType,
} from '../cloud';
import type { Json, JsonObject } from '../contract';
import type { ServedProvider } from '../engine';
import { childOf, groupBy, type Plan, stateResources, uniqueBy } from '../plan';
import { declarationOf } from './declared';
import { providerOf } from './held';

const publicRegistries = /^registry\.(terraform\.io|opentofu\.org)\//;

/** Without the host of a public registry, since Terraform and OpenTofu each have their own. */
export function sourceOf(provider: string): string {
  return provider.replace(publicRegistries, '').replace(/^(-|opentofu)\//, 'hashicorp/');
}

export function addressUnder(registry: string, provider: string): string {
  return publicRegistries.test(provider) ? `${registry}/${sourceOf(provider)}` : provider;
}

export function bundledPacks(provider: string): Pack[] {
  const name = [...bundledProviders, ...schemaOnlyProviders].find(
    (one) => bundledSource(one) === sourceOf(provider),
  );
  return name ? packsOf(name) : [];
}

/** Undefined for a provider that really runs. */
export function packFor(served: ServedProvider[], provider: string): Pack | undefined {
  return served.find(({ source }) => sourceOf(source) === sourceOf(provider))?.pack;
}

/** As far as they are known. Of the real providers' types, only `terraform_data` has any that matter here. */
export function attributeTypes(type: string, pack: Pack | undefined): Record<string, ValueType> {
  if (type === 'terraform_data') return { input: 'dynamic', output: 'dynamic', triggers_replace: 'dynamic' };
  const block = pack?.facts('resource', type)?.block;
  return block ? fieldTypes(block) : {};
}

interface Sighting {
  address: string;
  mode: string;
  type: string;
  provider: string;
  values: JsonObject;
  marks?: Json;
}

/** Every object that a plan shows, before or after. */
export function sightingsIn(plan: Plan): Sighting[] {
  const planned = plan.resource_changes.map((resource) => {
    const { after, after_unknown: unknowns, before, after_sensitive: marks } = resource.change;
    const values = { ...mapValues(mapOf(unknowns), () => null), ...mapOf(after ?? before) };
    return { ...resource, values, sensitive_values: marks };
  });
  return [...stateResources(plan), ...planned].map((resource) => {
    const { address, mode, type, provider_name: name, values, sensitive_values: marks } = resource;
    return { address, mode, type, provider: providerOf(type, name), values: mapOf(values), marks };
  });
}

/** A plan does not name its providers' versions, but it lists every attribute of each object. The likeliest is first. */
export function likelyPacks(plan: Plan, provider: string): Pack[] {
  const samples = uniqueBy(
    sightingsIn(plan).filter(
      (one) => one.mode === 'managed' && sourceOf(one.provider) === sourceOf(provider),
    ),
    ({ type }) => type,
  );
  if (samples.length === 0) return [];
  // Within a major version attributes are only added, so one that a pack lacks weighs more than one that it gained.
  const distance = (pack: Pack): number =>
    samples.reduce((sum, { type, values }) => {
      const fields = attributeTypes(type, pack);
      const lacking = Object.keys(values).filter((field) => !(field in fields));
      return sum + lacking.length * 8 + Object.keys(fields).filter((field) => !(field in values)).length;
    }, 0);
  return bundledPacks(provider)
    .map((pack) => ({ pack, distance: distance(pack) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ pack }) => pack);
}

function providerExpressions(plan: Plan, address: string): JsonObject {
  const key = declarationOf(plan, address)?.provider_config_key ?? '';
  const all = plan.configuration?.provider_config;
  return (all?.[key] ?? all?.[key.replace(/.*:/, '')])?.expressions ?? {};
}

const placing = ['region', 'profile', 'project', 'zone', 'subscription_id'];

/** Where an object is, by its own attributes. */
function placeOf({ type, values }: Pick<Sighting, 'type' | 'values'>): JsonObject {
  const text = (value: Json | undefined): string => (typeof value === 'string' ? value : '');
  const found = {
    region:
      text(values.region).replace(/.*\//, '') ||
      text(values.arn).split(':')[3] ||
      (/^aws_(region|availability_zones)$/.test(type) && text(values.id)),
    project: text(values.project),
    zone: text(values.zone),
    subscription_id: /^\/subscriptions\/([^/]+)/i.exec(text(values.id))?.[1],
  };
  return Object.fromEntries(
    Object.entries(found).filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}

/** The settings that say where an object's provider works, as far as the plan shows them. */
export function settingsOf(plan: Plan, object: Pick<Sighting, 'address' | 'type' | 'values'>): JsonObject {
  const expressions = providerExpressions(plan, object.address);
  const written = placing.flatMap((name) => {
    const reference = childOf(childOf(expressions[name], 'references'), 0);
    const variable =
      typeof reference === 'string' ? plan.variables?.[reference.replace(/^var\./, '')] : undefined;
    const value = childOf(expressions[name], 'constant_value') ?? variable?.value;
    return typeof value === 'string' ? [[name, value] as const] : [];
  });
  return { ...Object.fromEntries(written), ...placeOf(object) };
}

const fromEnvironment: Record<string, string[]> = {
  aws: ['region'],
  azurerm: ['subscription_id'],
  google: ['project', 'region', 'zone'],
  'google-beta': ['project', 'region', 'zone'],
};

/** By provider, the commonest place of the objects whose `provider` block names none. */
export function environmentOf(plan: Plan): Record<string, JsonObject> {
  const sightings = sightingsIn(plan);
  return Object.fromEntries(
    Object.entries(fromEnvironment).map(([provider, names]) => {
      const own = sightings.filter((one) => sourceOf(one.provider) === `hashicorp/${provider}`);
      const settings = names.flatMap((name) => {
        const seen = own.flatMap((one) =>
          providerExpressions(plan, one.address)[name] ? [] : (placeOf(one)[name] ?? []),
        );
        const [commonest] = [...groupBy(seen, (value) => value).values()].sort((a, b) => b.length - a.length);
        return commonest?.[0] ? [[name, commonest[0]] as const] : [];
      });
      return [provider, Object.fromEntries(settings)];
    }),
  );
}
