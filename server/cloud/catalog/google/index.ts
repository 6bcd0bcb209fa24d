import { bigqueryDataset, bigqueryTable } from './bigquery';
import { computeInstance } from './compute-instance';
import { containerCluster } from './container-cluster';
import { containerNodePool } from './container-node-pool';
import { platformLookups } from './data/platform';
import { kmsCryptoKey, kmsKeyRing } from './kms';
import { serviceAccount } from './service-account';
import { sqlDatabase } from './sql-database';
import { sqlDatabaseInstance } from './sql-database-instance';
import { storageBucket } from './storage-bucket';
import {
  artifactRegistryRepository,
  computeDisk,
  filestoreInstance,
  redisInstance,
  secretManagerSecret,
} from './stores';

export { provider } from './provider';

export const resources = [
  artifactRegistryRepository,
  bigqueryDataset,
  bigqueryTable,
  computeDisk,
  computeInstance,
  containerCluster,
  containerNodePool,
  filestoreInstance,
  kmsCryptoKey,
  kmsKeyRing,
  redisInstance,
  secretManagerSecret,
  serviceAccount,
  sqlDatabase,
  sqlDatabaseInstance,
  storageBucket,
];

export const dataSources = [...platformLookups];
