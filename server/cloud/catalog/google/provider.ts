import type { JsonObject } from '../../../contract';
import { CloudError, type PlanRequest, type ProviderDefinition } from '../../definition';
import { filterEntries, isKnown, mapOf, patchMap, text, unknown, type Values } from '../../values';
import { projectOf } from './account';
import { functions } from './functions';
import { naming } from './naming';

const attribution = 'goog-terraform-provisioned';

function labelsKey(fields: object): string {
  return 'resource_labels' in fields ? 'resource_labels' : 'labels';
}

function hasLabels(fields: object): boolean {
  return ['effective_labels', 'terraform_labels', labelsKey(fields)].every((key) => key in fields);
}

function planLabels(planned: Values, { config, prior, settings }: PlanRequest): Values {
  const own = config[labelsKey(planned)] ?? null;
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
  naming,
  functions,
  meta: { attributes: { module_name: { type: 'string', optional: true } }, blocks: {} },
  outsideSettings: (objects) => ({
    project: objects[0]?.attributes.project ?? null,
    add_terraform_attribution_label: false,
  }),
  shared: ({ block }) => ({
    mirrors: hasLabels(block.attributes) ? { effective_labels: labelsKey(block.attributes) } : undefined,
    abandons: (values) => values.deletion_policy === 'ABANDON',
    protect({ deletion_policy: policy }) {
      if (policy === 'PREVENT')
        throw new CloudError('Refused', 'deletion_policy is PREVENT. Apply DELETE first.');
    },
  }),
  plan(planned, request, { attributes }) {
    const { config, prior, settings, pending } = request;
    const overrides = hasLabels(planned) ? planLabels(planned, request) : {};
    if (attributes.project?.computed && !config.project) {
      overrides.project = prior?.project || (pending?.includes('project') ? unknown : projectOf(settings));
    }
    if (attributes.deletion_policy?.computed) {
      overrides.deletion_policy = config.deletion_policy ?? (text(settings.deletion_policy) || 'DELETE');
    }
    return overrides;
  },
  toCloud(next, prior, current): JsonObject {
    if (!hasLabels(next)) return {};
    const key = labelsKey(next);
    return {
      [key]: patchMap(mapOf(current[key]), mapOf(prior.effective_labels), mapOf(next.effective_labels)),
    };
  },
  fromCloud(stored, state): JsonObject {
    const policy = state.deletion_policy ?? stored.deletion_policy ?? null;
    if (!hasLabels(stored)) return { deletion_policy: policy };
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
