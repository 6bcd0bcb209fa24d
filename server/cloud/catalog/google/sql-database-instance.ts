import type { JsonObject } from '../../../contract';
import { resource, type Context, type FieldChange } from '../../definition';
import { firstOf, isBlank, readsAsBlank, text, unknown } from '../../values';
import { holding, isReduced, protectedBy, whenSwitchedOff } from '../rules';
import { isEmptyBlock } from '../same-value';
import { regionOf } from './account';

function nameOf({ name }: JsonObject, { dice }: Context): string {
  return text(name) || `terraform-${dice.digits('name', 26)}`;
}

function shrinks(change: FieldChange): boolean {
  return change.after === unknown || isReduced(change);
}

export const sqlDatabaseInstance = resource('google_sql_database_instance', {
  id: nameOf,
  importIds: ({ project, name }) => [
    `projects/${text(project)}/instances/${text(name)}`,
    `${text(project)}/${text(name)}`,
  ],
  computed(values, context) {
    const [project, name] = [text(values.project), nameOf(values, context)];
    const region = text(values.region) || regionOf(context.settings);
    const address = context.dice.publicIp('address');
    return {
      name,
      region,
      connection_name: `${project}:${region}:${name}`,
      self_link: `https://sqladmin.googleapis.com/sql/v1beta4/projects/${project}/instances/${name}`,
      instance_type: 'CLOUD_SQL_INSTANCE',
      first_ip_address: address,
      public_ip_address: address,
      private_ip_address: firstOf(firstOf(values.settings).ip_configuration).private_network
        ? `10.40.0.${context.dice.between('private', 2, 250)}`
        : '',
      service_account_email_address: `p${context.dice.digits('agent', 12)}@gcp-sa-cloud-sql.iam.gserviceaccount.com`,
      server_ca_cert: [
        { cert: context.dice.base64('authority', 48), common_name: name, create_time: context.now },
      ],
      ip_address: [{ ip_address: address, type: 'PRIMARY', time_to_retire: '' }],
      settings: [
        {
          disk_size: 10,
          disk_type: 'PD_SSD',
          edition: 'ENTERPRISE',
          connector_enforcement: 'NOT_REQUIRED',
          version: 1,
        },
      ],
    };
  },
  unique: { code: 'instanceAlreadyExists' },
  references: {
    master_instance_name: {
      type: 'google_sql_database_instance',
      missing: 'instanceDoesNotExist',
      holds: 'invalidState',
    },
  },
  protect(values, ...rest) {
    protectedBy('deletion_protection', 'Refused')(values, ...rest);
    protectedBy('deletion_protection_enabled', 'invalidState')(firstOf(values.settings), ...rest);
  },
  contents: holding('rows', 200_000, 4_000_000),
  stateOnly: ['deletion_protection', 'root_password', 'root_password_wo_version', 'final_backup_description'],
  suppress: {
    'settings.entraid_config': ({ before, after }) => isEmptyBlock(before) && isEmptyBlock(after),
    'settings.disk_size': (change) =>
      shrinks(change) && firstOf(change.next.settings).disk_autoresize !== false,
  },
  replacesWhen: {
    master_instance_name: { when: 'it names another instance', test: ({ after }) => !readsAsBlank(after) },
    'settings.auto_upgrade_enabled': whenSwitchedOff,
    'settings.ip_configuration.private_network': {
      when: 'it is removed',
      test: ({ before, after }) => !isBlank(before) && readsAsBlank(after),
    },
    'settings.disk_size': { when: 'it is reduced while disk_autoresize is false', test: shrinks },
  },
});
