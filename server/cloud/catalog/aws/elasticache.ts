import { resource } from '../../definition';
import { holding } from '../rules';
import { arnForm } from './forms';
import { inSecurityGroup } from './security-group';

const host = '{name}.{#6}.{region}.cache.amazonaws.com';
const cachedKeys = holding('cached keys', 50_000, 3_000_000);

export const elasticacheCluster = resource('aws_elasticache_cluster', {
  forms: {
    arn: arnForm('elasticache', 'cluster:{name}'),
    'cache_nodes.address': host,
    engine_version: '7.1',
  },
  computed: ({ engine }) => ({ port: engine === 'memcached' ? 11211 : 6379, replication_group_id: '' }),
  unique: { code: 'CacheClusterAlreadyExists' },
  references: { security_group_ids: inSecurityGroup },
  contents: cachedKeys,
  stateOnly: ['apply_immediately', 'final_snapshot_identifier'],
});

export const elasticacheReplicationGroup = resource('aws_elasticache_replication_group', {
  forms: {
    arn: arnForm('elasticache', 'replicationgroup:{name}'),
    primary_endpoint_address: `master.${host}`,
    reader_endpoint_address: `replica.${host}`,
    member_clusters: '{name}-001',
    engine_version: '7.1',
  },
  computed: () => ({ global_replication_group_id: '' }),
  unique: { code: 'ReplicationGroupAlreadyExists' },
  references: { security_group_ids: inSecurityGroup },
  contents: cachedKeys,
  stateOnly: ['apply_immediately', 'auth_token', 'auth_token_update_strategy', 'final_snapshot_identifier'],
});
