import { resource } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';
import { databaseGuards, managedSecret } from './db-instance';
import { arnForm } from './forms';
import { keyReadBack } from './kms';
import { inSecurityGroup } from './security-group';
import { inSubnet } from './subnet';

const domain = '{#12}.{region}.rds.amazonaws.com';

export const rdsCluster = resource('aws_rds_cluster', {
  nameFrom: 'cluster_identifier',
  defaultPrefix: 'tf-',
  forms: {
    arn: arnForm('rds', 'cluster:{name}'),
    endpoint: `{name}.cluster-${domain}`,
    reader_endpoint: `{name}.cluster-ro-${domain}`,
    cluster_resource_id: 'cluster-{#26}',
  },
  computed: (values, context) => ({
    port: text(values.engine).includes('postgres') ? 5432 : 3306,
    engine_version: text(values.engine).includes('postgres') ? '17.4' : '8.0.mysql_aurora.3.08.2',
    master_user_secret: managedSecret(values, context),
  }),
  derived: ({ kms_key_id: key }, context) => keyReadBack(key, context),
  unique: { code: 'DBClusterAlreadyExistsFault', by: ['cluster_identifier'] },
  references: { vpc_security_group_ids: inSecurityGroup },
  protect: databaseGuards,
  contents: holding('rows', 200_000, 4_000_000),
  stateOnly: [
    'allow_major_version_upgrade',
    'apply_immediately',
    'delete_automated_backups',
    'final_snapshot_identifier',
    'manage_master_user_password',
    'master_password',
    'master_password_wo_version',
    'skip_final_snapshot',
  ],
});

export const rdsClusterInstance = resource('aws_rds_cluster_instance', {
  nameFrom: 'identifier',
  defaultPrefix: 'tf-',
  forms: { id: '{identifier}', arn: arnForm('rds', 'db:{identifier}'), endpoint: `{identifier}.${domain}` },
  computed: (_, { referenced }) => ({ port: referenced('cluster_identifier')?.attributes.port ?? null }),
  unique: { code: 'DBInstanceAlreadyExists', by: ['identifier'] },
  references: {
    cluster_identifier: {
      type: 'aws_rds_cluster',
      missing: 'DBClusterNotFoundFault',
      holds: 'InvalidDBClusterStateFault',
    },
  },
  stateOnly: ['apply_immediately'],
});

export const dbSubnetGroup = resource('aws_db_subnet_group', {
  forms: { arn: arnForm('rds', 'subgrp:{name}'), supported_network_types: 'IPV4' },
  computed: (_, { referenced }) => ({ vpc_id: referenced('subnet_ids')?.attributes.vpc_id ?? null }),
  unique: { code: 'DBSubnetGroupAlreadyExists' },
  references: { subnet_ids: { ...inSubnet, holds: undefined } },
});
