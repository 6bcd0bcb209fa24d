/** A type is named for what it is by its last words: a bucket holds data, and a bucket's policy does not. */
const STORES = new RegExp(
  `_(${[
    'db|database|db_instance|database_instance|(sql|postgresql|mysql|mariadb)_(flexible_server|server|managed_instance)',
    '(rds|docdb|neptune|redshift|elasticache|memorydb|msk|alloydb|kafka|redis|kusto|mongodbatlas(_advanced)?)_(global_)?cluster',
    '(spanner|bigtable|redis|filestore)_instance|replication_group|redis_cache|(opensearch|elasticsearch)_domain',
    '(?<!route_)table|dataset|schema|collection|(storage|cosmosdb)_account|(storage|sql)_container|storage_share|bucket',
    'volume|volume_claim|disk|file_system|snapshot|vault|repository|container_registry|log_group|analytics_workspace',
    'queue|stream|eventhub|(servicebus|eventhub)_namespace|(servicebus|pubsub|kafka)_(topic|subscription)',
    '(kms|crypto|vault)_key|secret|user_pool',
  ].join('|')})(_v\\d)?$`,
);

/** Whether objects of a type keep something that a new object would not have. This is a guess from the name. */
export function holdsData(type: string): boolean {
  return STORES.test(type);
}
