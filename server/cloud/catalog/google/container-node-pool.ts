import { resource } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';
import { missingUnknownFlags } from '../same-value';
import { zoneOf } from './account';
import { kubernetesVersion, nodeDefaults, nodeSuppressions } from './container-cluster';

export const containerNodePool = resource('google_container_node_pool', {
  id({ name, project, location, cluster }, { referenced, settings }) {
    const place = `projects/${text(project)}/locations/${text(location) || zoneOf(settings)}`;
    const parent = referenced('cluster')?.id ?? `${place}/clusters/${text(cluster).replace(/.*\//, '')}`;
    return `${parent}/nodePools/${text(name)}`;
  },
  importIds({ id }) {
    const parts = text(id)
      .split('/')
      .filter((_, index) => index % 2 === 1);
    return [parts.join('/'), parts.slice(1).join('/')];
  },
  computed(values, { referenced }) {
    const count = Number(values.node_count || values.initial_node_count);
    return {
      location: text(referenced('cluster')?.attributes.location),
      node_count: count,
      initial_node_count: count,
      max_pods_per_node: 110,
      version: kubernetesVersion,
      node_config: [nodeDefaults],
      network_config: [{}],
      management: [{ auto_repair: true, auto_upgrade: true }],
      upgrade_settings: [{ max_surge: 1, strategy: 'SURGE' }],
    };
  },
  unique: { code: 'alreadyExists' },
  references: {
    cluster: {
      type: 'google_container_cluster',
      by: ['id', 'name'],
      sharing: ['project', 'location'],
      missing: 'notFound',
      parent: true,
    },
  },
  contents: holding('running pods', 12, 90),
  clearedWhenUnset: ['network_config.additional_node_network_configs'],
  suppress: {
    ...nodeSuppressions('node_config'),
    ...missingUnknownFlags('management.auto_repair', 'management.auto_upgrade'),
  },
});
