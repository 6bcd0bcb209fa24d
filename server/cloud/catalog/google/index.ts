import { computeInstance } from './compute-instance';
import { containerCluster } from './container-cluster';
import { containerNodePool } from './container-node-pool';
import { platformLookups } from './data/platform';
import { serviceAccount } from './service-account';
import { sqlDatabaseInstance } from './sql-database-instance';
import { storageBucket } from './storage-bucket';

export { provider } from './provider';

export const resources = [
  computeInstance,
  containerCluster,
  containerNodePool,
  serviceAccount,
  sqlDatabaseInstance,
  storageBucket,
];

export const dataSources = [...platformLookups];
