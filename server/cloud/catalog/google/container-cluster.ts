import type { Json, JsonObject } from '../../../contract';
import { resource, type Behaviour, type Context, type FieldChange } from '../../definition';
import { isBlank, listOf, text, type Values } from '../../values';
import { holding, protectedBy, sameIgnoringCase, whenSwitchedOff } from '../rules';
import { isEmptyBlock, missingUnknownFlags, removesOnly, sameAsUnset, sameNameOrLink } from '../same-value';
import { zoneOf } from './account';

export const kubernetesVersion = '1.33.5-gke.1201000';

export const nodeDefaults: JsonObject = {
  machine_type: 'e2-medium',
  disk_size_gb: 100,
  disk_type: 'pd-balanced',
  image_type: 'COS_CONTAINERD',
  logging_variant: 'DEFAULT',
  service_account: 'default',
  metadata: { 'disable-legacy-endpoints': 'true' },
  shielded_instance_config: [{}],
};

function isDefaultConfidentialType({ before, after }: FieldChange): boolean {
  return before === 'SEV' && isBlank(after);
}

function kernelSuppressions(key: string): NonNullable<Behaviour['suppress']> {
  return {
    [`${key}.linux_node_config.cgroup_mode`]: sameAsUnset('CGROUP_MODE_UNSPECIFIED'),
    [`${key}.linux_node_config.node_kernel_module_loading.policy`]: sameAsUnset('POLICY_UNSPECIFIED'),
  };
}

/** For a `node_config` block, which clusters and node pools share. */
export function nodeSuppressions(key: string): NonNullable<Behaviour['suppress']> {
  return {
    ...kernelSuppressions(key),
    ...missingUnknownFlags(`${key}.shielded_instance_config.enable_integrity_monitoring`),
    [`${key}.image_type`]: sameIgnoringCase,
    [`${key}.confidential_nodes.confidential_instance_type`]: isDefaultConfidentialType,
  };
}

/** A network given by its name is read back as a path. */
function asPath(given: Json | undefined, folder: string): string {
  return /^[^/]+$/.test(text(given)) ? `${folder}/${text(given)}` : text(given);
}

function locationOf({ location }: JsonObject, { settings }: Context): string {
  return text(location) || zoneOf(settings);
}

export const containerCluster = resource('google_container_cluster', {
  id: (values, context) =>
    `projects/${text(values.project)}/locations/${locationOf(values, context)}/clusters/${text(values.name)}`,
  importIds: ({ project, location, name }) =>
    [[project, location, name], [location, name], [name]].map((parts) => parts.map(text).join('/')),
  computed: (values, context) => ({
    location: locationOf(values, context),
    self_link: `https://container.googleapis.com/v1/${text(values.id)}`,
    endpoint: context.dice.publicIp('endpoint'),
    master_version: kubernetesVersion,
    node_version: kubernetesVersion,
    cluster_ipv4_cidr: '10.52.0.0/14',
    services_ipv4_cidr: '34.118.224.0/20',
    default_max_pods_per_node: 110,
    networking_mode: 'VPC_NATIVE',
    label_fingerprint: context.dice.hex('labels', 8),
    node_config: [nodeDefaults],
    master_auth: [
      {
        cluster_ca_certificate: Buffer.from(context.dice.hex('authority', 48)).toString('base64'),
        client_certificate_config: [{}],
      },
    ],
    ip_allocation_policy: [{ pod_cidr_overprovision_config: [{}] }],
  }),
  derived: ({ project, location, network, subnetwork }) => ({
    network: asPath(network, `projects/${text(project)}/global/networks`),
    subnetwork: asPath(
      subnetwork,
      `projects/${text(project)}/regions/${text(location).replace(/-[a-z]$/, '')}/subnetworks`,
    ),
  }),
  unique: { code: 'alreadyExists' },
  protect: protectedBy('deletion_protection', 'Refused'),
  contents: holding('running pods', 30, 240),
  stateOnly: ['deletion_protection', 'remove_default_node_pool', 'min_master_version'],
  clearedWhenUnset: ['autopilot_privileged_admission'],
  plan: ({ enable_autopilot: isAutopilot }, { prior, config }): Values =>
    isAutopilot === true && !prior?.enable_autopilot && !config.networking_mode
      ? { networking_mode: 'VPC_NATIVE' }
      : {},
  suppress: {
    ...missingUnknownFlags(
      'cluster_autoscaling.auto_provisioning_defaults.shielded_instance_config.enable_integrity_monitoring',
      'node_pool.management.auto_repair',
      'node_pool.management.auto_upgrade',
      'resource_usage_export_config.enable_resource_consumption_metering',
    ),
    ...nodeSuppressions('node_config'),
    ...nodeSuppressions('node_pool.node_config'),
    ...kernelSuppressions('node_pool_auto_config'),
    network: sameNameOrLink,
    subnetwork: sameNameOrLink,
    binary_authorization: removesOnly(),
    'confidential_nodes.confidential_instance_type': isDefaultConfidentialType,
    'database_encryption.state': ({ before, after }) =>
      [before, after].every((state) => state === 'ENCRYPTED' || state === 'ALL_OBJECTS_ENCRYPTION_ENABLED'),
    datapath_provider: sameAsUnset('DATAPATH_PROVIDER_UNSPECIFIED'),
    'dns_config.cluster_dns_scope': sameAsUnset('DNS_SCOPE_UNSPECIFIED'),
    fleet: ({ before, after }) => isBlank(before) && isEmptyBlock(after),
    'network_policy.provider': sameAsUnset('PROVIDER_UNSPECIFIED'),
    private_cluster_config: ({ before, after }) => isEmptyBlock(before) && isEmptyBlock(after),
  },
  replacesWhen: {
    enable_fqdn_network_policy: whenSwitchedOff,
    enable_l4_ilb_subsetting: whenSwitchedOff,
    'dns_config.additive_vpc_scope_dns_domain': {
      when: 'enable_autopilot is true',
      test: ({ next }) => next.enable_autopilot === true,
    },
    'enable_k8s_beta_apis.enabled_apis': {
      when: 'an API is removed',
      test: ({ before, after }) => listOf(before).some((api) => !listOf(after).includes(api)),
    },
  },
});
