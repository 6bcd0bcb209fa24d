import { containerRegistry, kubernetesCluster } from './containers';
import { clientConfigLookup } from './data/client-config';
import { resourceGroupLookup } from './data/resource-group';
import { servicebusNamespaceLookup } from './data/servicebus-namespace';
import { servicebusTopicLookup } from './data/servicebus-topic';
import { subscriptionLookup } from './data/subscription';
import {
  cosmosdbAccount,
  mssqlDatabase,
  mssqlServer,
  mysqlFlexibleServer,
  postgresqlFlexibleServer,
  redisCache,
} from './databases';
import { keyVault } from './key-vault';
import { keyVaultAccessPolicy } from './key-vault-access-policy';
import { keyVaultKey } from './key-vault-key';
import { keyVaultSecret } from './key-vault-secret';
import { managedDisk } from './managed-disk';
import { resourceGroup } from './resource-group';
import { roleAssignment } from './role-assignment';
import { servicebusNamespace } from './servicebus-namespace';
import { servicebusSubscription } from './servicebus-subscription';
import { servicebusTopic } from './servicebus-topic';
import { servicebusTopicAuthorizationRule } from './servicebus-topic-authorization-rule';
import { storageAccount } from './storage-account';
import { subnet } from './subnet';
import { virtualNetwork } from './virtual-network';

export { provider } from './provider';

export const resources = [
  containerRegistry,
  cosmosdbAccount,
  keyVault,
  keyVaultAccessPolicy,
  keyVaultKey,
  keyVaultSecret,
  kubernetesCluster,
  managedDisk,
  mssqlDatabase,
  mssqlServer,
  mysqlFlexibleServer,
  postgresqlFlexibleServer,
  redisCache,
  resourceGroup,
  roleAssignment,
  servicebusNamespace,
  servicebusSubscription,
  servicebusTopic,
  servicebusTopicAuthorizationRule,
  storageAccount,
  subnet,
  virtualNetwork,
];

export const dataSources = [
  clientConfigLookup,
  resourceGroupLookup,
  servicebusNamespaceLookup,
  servicebusTopicLookup,
  subscriptionLookup,
];
