import type { JsonObject } from '../../../contract';
import { CloudError, definersFor, type PlanRequest, type ProviderDefinition } from '../../definition';
import facts from '../../facts/provider.google.json';
import { asFacts } from '../../schema';
import { filterEntries, isKnown, mapOf, patchMap, text, unknown, type Values } from '../../values';

export const computeApi = 'https://www.googleapis.com/compute/v1';
export const projectNumber = 482915730164;
const attribution = 'goog-terraform-provisioned';

export function regionOf(settings: JsonObject): string {
  return text(settings.region) || text(settings.zone).replace(/-[a-z]$/, '') || 'us-central1';
}

export function zoneOf(settings: JsonObject): string {
  return text(settings.zone) || `${regionOf(settings)}-a`;
}

function labelsKey(fields: object): string {
  return 'resource_labels' in fields ? 'resource_labels' : 'labels';
}

function planLabels(planned: Values, { prior, settings }: PlanRequest): Values {
  const own = planned[labelsKey(planned)] ?? null;
  if (!isKnown(own)) return { terraform_labels: unknown, effective_labels: unknown };
  const before = mapOf(prior?.terraform_labels);
  const isAttributed = prior ? attribution in before : settings.add_terraform_attribution_label !== false;
  const managed = {
    ...(isAttributed ? { [attribution]: 'true' } : {}),
    ...mapOf(settings.default_labels),
    ...mapOf(own),
  };
  const others = filterEntries(mapOf(prior?.effective_labels), (key) => !(key in before));
  return { terraform_labels: managed, effective_labels: { ...others, ...managed } };
}

// Terraform manages only the labels that it wrote. Other people's show in `effective_labels` alone.
export const provider: ProviderDefinition = {
  facts: asFacts(facts),
  outsideSettings: (objects) => ({
    project: objects[0]?.attributes.project ?? null,
    add_terraform_attribution_label: false,
  }),
  shared: ({ block }) => ({
    mirrors:
      'effective_labels' in block.attributes ? { effective_labels: labelsKey(block.attributes) } : undefined,
    abandons: (values) => values.deletion_policy === 'ABANDON',
    protect({ deletion_policy: policy }) {
      if (policy === 'PREVENT')
        throw new CloudError('Refused', 'deletion_policy is PREVENT. Apply DELETE first.');
    },
  }),
  plan(planned, request) {
    const { config, settings } = request;
    return {
      project: config.project ?? (request.prior?.project || text(settings.project) || 'planlab-sandbox'),
      deletion_policy: config.deletion_policy ?? (text(settings.deletion_policy) || 'DELETE'),
      ...('effective_labels' in planned ? planLabels(planned, request) : {}),
    };
  },
  toCloud(next, prior, current): JsonObject {
    if (!('effective_labels' in next)) return {};
    const key = labelsKey(next);
    return {
      [key]: patchMap(mapOf(current[key]), mapOf(prior.effective_labels), mapOf(next.effective_labels)),
    };
  },
  fromCloud(stored, state): JsonObject {
    const policy = state.deletion_policy ?? 'DELETE';
    if (!('effective_labels' in stored)) return { deletion_policy: policy };
    const key = labelsKey(stored);
    function managedIn(field: string): JsonObject {
      return filterEntries(mapOf(stored[key]), (label) => label in mapOf(state[field]));
    }
    return {
      deletion_policy: policy,
      [key]: managedIn(key),
      terraform_labels: managedIn('terraform_labels'),
    };
  },
};

export const { resource } = definersFor(provider);
