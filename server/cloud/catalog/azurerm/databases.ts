import { CloudError, resource } from '../../definition';
import { text } from '../../values';
import { holding, whenGoing } from '../rules';

const rows = holding('rows', 200_000, 4_000_000);
const nameTaken = { code: 'NameAlreadyExists', by: ['name'] };

export const postgresqlFlexibleServer = resource('azurerm_postgresql_flexible_server', {
  forms: { fqdn: '{name}.postgres.database.azure.com', version: '16' },
  computed: () => ({ storage_mb: 32768, backup_retention_days: 7, private_dns_zone_id: '' }),
  unique: nameTaken,
  contents: rows,
  stateOnly: ['administrator_password', 'administrator_password_wo_version', 'create_mode'],
});

export const mysqlFlexibleServer = resource('azurerm_mysql_flexible_server', {
  forms: { fqdn: '{name}.mysql.database.azure.com', version: '8.0.21' },
  unique: nameTaken,
  contents: rows,
  stateOnly: ['administrator_password', 'administrator_password_wo_version', 'create_mode'],
});

export const mssqlServer = resource('azurerm_mssql_server', {
  forms: { fully_qualified_domain_name: '{name}.database.windows.net' },
  unique: nameTaken,
  stateOnly: ['administrator_login_password', 'administrator_login_password_wo_version'],
});

export const mssqlDatabase = resource('azurerm_mssql_database', {
  forms: { id: '{server_id}/databases/{name}', collation: 'SQL_Latin1_General_CP1_CI_AS' },
  check({ name }) {
    if (text(name).toLowerCase() === 'master')
      throw new CloudError('InvalidName', 'master is a system database.');
  },
  unique: { code: 'AlreadyExists' },
  references: {
    server_id: { type: 'azurerm_mssql_server', missing: 'ParentResourceNotFound', parent: true },
  },
  contents: rows,
});

export const cosmosdbAccount = resource('azurerm_cosmosdb_account', {
  forms: { endpoint: 'https://{name}.documents.azure.com:443/' },
  unique: nameTaken,
  replacesWhen: { 'backup.type': whenGoing('Continuous', 'Periodic') },
  contents: holding('documents', 100_000, 8_000_000),
});

export const redisCache = resource('azurerm_redis_cache', {
  forms: { hostname: '{name}.redis.cache.windows.net', port: '6379', ssl_port: '6380' },
  unique: nameTaken,
  contents: holding('cached keys', 50_000, 3_000_000),
});
