import { clientConfigLookup } from './data/client-config';
import { resourceGroupLookup } from './data/resource-group';
import { servicebusNamespaceLookup } from './data/servicebus-namespace';
import { servicebusTopicLookup } from './data/servicebus-topic';
import { subscriptionLookup } from './data/subscription';
import { keyVaultAccessPolicy } from './key-vault-access-policy';
import { keyVaultSecret } from './key-vault-secret';
import { keyVault } from './key-vault';
import { resourceGroup } from './resource-group';
import { roleAssignment } from './role-assignment';
import { servicebusNamespace } from './servicebus-namespace';
import { servicebusSubscription } from './servicebus-subscription';
import { servicebusTopicAuthorizationRule } from './servicebus-topic-authorization-rule';
import { servicebusTopic } from './servicebus-topic';
import { storageAccount } from './storage-account';
import { subnet } from './subnet';
import { virtualNetwork } from './virtual-network';

export { provider } from './provider';

export const resources = [
  keyVaultAccessPolicy,
  keyVaultSecret,
  keyVault,
  resourceGroup,
  roleAssignment,
  servicebusNamespace,
  servicebusSubscription,
  servicebusTopicAuthorizationRule,
  servicebusTopic,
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
