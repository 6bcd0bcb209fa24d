import { CloudError, resource, type FieldChange } from '../../definition';
import { firstOf, isBlank, mapOf, readsAsBlank, text, unknown, type Values } from '../../values';
import { holding, protectedBy } from '../rules';
import { missingUnknownFlags, removesOnly, sameNameOrLink } from '../same-value';
import { computeApi, zoneOf } from './account';

function staysInSubnet(prior: Values, next: Values): boolean {
  const [before, after] = [firstOf(prior.network_interface), firstOf(next.network_interface)];
  return before.network === after.network && before.subnetwork === after.subnetwork;
}

function movesScript({ before, after, prior, next }: FieldChange): boolean {
  if (isBlank(before)) return after === mapOf(prior.metadata)['startup-script'];
  return readsAsBlank(after) && before === mapOf(next.metadata)['startup-script'];
}

export const computeInstance = resource('google_compute_instance', {
  id: ({ project, zone, name }) => `projects/${text(project)}/zones/${text(zone)}/instances/${text(name)}`,
  importIds: ({ project, zone, name }) => [[project, zone, name].map(text).join('/'), text(name)],
  computed: ({ id }, { dice, now }) => ({
    self_link: `${computeApi}/${text(id)}`,
    instance_id: `7${dice.digits('id', 18)}`,
    cpu_platform: 'Intel Broadwell',
    creation_timestamp: now,
    label_fingerprint: dice.base64('labels', 8),
    metadata_fingerprint: dice.base64('metadata', 8),
    tags_fingerprint: dice.base64('tags', 8),
    boot_disk: [
      {
        device_name: 'persistent-disk-0',
        source: `${computeApi}/${text(id).replace('/instances/', '/disks/')}`,
        initialize_params: [{ size: 10, type: 'pd-standard' }],
      },
    ],
    network_interface: [
      {
        name: 'nic0',
        network: 'default',
        network_ip: `10.128.0.${dice.between('address', 2, 254)}`,
        stack_type: 'IPV4_ONLY',
        access_config: [{ nat_ip: dice.publicIp('address'), network_tier: 'PREMIUM' }],
      },
    ],
    scheduling: [{ on_host_maintenance: 'MIGRATE', provisioning_model: 'STANDARD' }],
  }),
  derived: (values) => ({ current_status: text(values.desired_status) || 'RUNNING' }),
  checkUpdate(values, before) {
    const keepsRunning = before.current_status === 'RUNNING' && values.desired_status !== 'TERMINATED';
    if (values.machine_type === before.machine_type || !keepsRunning || values.allow_stopping_for_update)
      return;
    throw new CloudError('Refused', 'a new machine_type needs a stop. Set allow_stopping_for_update = true.');
  },
  unique: { code: 'alreadyExists' },
  protect: protectedBy('deletion_protection', 'Refused'),
  contents: holding('files on its disk', 4_000, 60_000),
  stateOnly: ['allow_stopping_for_update', 'desired_status'],
  replacesWhen: {
    metadata_startup_script: {
      when: 'the script does more than move to or from metadata',
      test: (change) => !movesScript(change),
    },
    'network_interface.network_ip': {
      when: 'the network and the subnetwork stay the same',
      test: ({ after, prior, next }) => !readsAsBlank(after) && staysInSubnet(prior, next),
    },
  },
  plan: (_, { config, prior, settings }) => ({
    zone: config.zone ?? (prior?.zone || zoneOf(settings)),
  }),
  suppress: {
    ...missingUnknownFlags(
      'boot_disk.auto_delete',
      'shielded_instance_config.enable_integrity_monitoring',
      'shielded_instance_config.enable_vtpm',
    ),
    'guest_accelerator.count': ({ after }) => after === unknown,
    'network_interface.network': sameNameOrLink,
    'network_interface.subnetwork': sameNameOrLink,
    shielded_instance_config: removesOnly({ enable_integrity_monitoring: true, enable_vtpm: true }),
  },
});
