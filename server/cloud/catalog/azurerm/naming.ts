import {
  collectionOf,
  ending,
  endingsOf,
  fixedKeys,
  type Naming,
  type Shape,
  type Subject,
} from '../../generic/naming';
import { text } from '../../values';
import { groupId, subscriptionOf, tenant } from './account';

/** The resource providers and types behind the commonest ids. The rest are made from the type's own words. */
const armTypes: Record<string, string> = {
  api_management: 'ApiManagement/service',
  app_service: 'Web/sites',
  app_service_plan: 'Web/serverFarms',
  application_gateway: 'Network/applicationGateways',
  application_insights: 'Insights/components',
  availability_set: 'Compute/availabilitySets',
  bastion_host: 'Network/bastionHosts',
  cognitive_account: 'CognitiveServices/accounts',
  container_app: 'App/containerApps',
  container_app_environment: 'App/managedEnvironments',
  container_registry: 'ContainerRegistry/registries',
  cosmosdb_account: 'DocumentDB/databaseAccounts',
  dns_zone: 'Network/dnsZones',
  eventhub_namespace: 'EventHub/namespaces',
  firewall: 'Network/azureFirewalls',
  firewall_policy: 'Network/firewallPolicies',
  function_app: 'Web/sites',
  key_vault: 'KeyVault/vaults',
  kubernetes_cluster: 'ContainerService/managedClusters',
  lb: 'Network/loadBalancers',
  log_analytics_workspace: 'OperationalInsights/workspaces',
  managed_disk: 'Compute/disks',
  mssql_server: 'Sql/servers',
  mysql_flexible_server: 'DBforMySQL/flexibleServers',
  nat_gateway: 'Network/natGateways',
  network_interface: 'Network/networkInterfaces',
  network_security_group: 'Network/networkSecurityGroups',
  postgresql_flexible_server: 'DBforPostgreSQL/flexibleServers',
  private_dns_zone: 'Network/privateDnsZones',
  private_endpoint: 'Network/privateEndpoints',
  public_ip: 'Network/publicIPAddresses',
  redis_cache: 'Cache/redis',
  route_table: 'Network/routeTables',
  service_plan: 'Web/serverFarms',
  servicebus_namespace: 'ServiceBus/namespaces',
  storage_account: 'Storage/storageAccounts',
  user_assigned_identity: 'ManagedIdentity/userAssignedIdentities',
  virtual_machine: 'Compute/virtualMachines',
  virtual_machine_scale_set: 'Compute/virtualMachineScaleSets',
  virtual_network: 'Network/virtualNetworks',
  virtual_network_gateway: 'Network/virtualNetworkGateways',
  web_app: 'Web/sites',
};

function armTypeOf(type: string): string {
  const known = endingsOf(type).find((noun) => Object.hasOwn(armTypes, noun));
  if (known) return `Microsoft.${armTypes[known]}`;
  const [, service = '', ...rest] = type.split('_');
  return `Microsoft.${service.replace(/^./, (first) => first.toUpperCase())}/${collectionOf(rest.join('_') || service)}`;
}

function idOf({ type, block, values, name, context }: Subject): string {
  const keys = fixedKeys(block);
  const own = `${collectionOf(endingsOf(type).at(-1) ?? '')}/${name}`;
  const parents = keys
    .map((key) => text(values[key]))
    .filter((value) => /^\/(subscriptions|providers)\//.test(value));
  if (!block.attributes.name && parents.length > 0) return parents.join('|');
  const group = text(values.resource_group_name);
  if (!group) return `${parents[0] ?? `/subscriptions/${subscriptionOf(context.settings)}`}/${own}`;
  const inGroup = `${groupId(group, context.settings)}/providers`;
  const [outer, ...inner] = keys.filter((key) => /^(?!resource_group_|sku_).+_name$/.test(key));
  if (!outer || block.attributes.location) return `${inGroup}/${armTypeOf(type)}/${name}`;
  const path = inner.map((key) => `${collectionOf(key.replace(/_name$/, ''))}/${text(values[key])}`);
  const outerType = armTypeOf(`azurerm_${outer.replace(/_name$/, '')}`);
  return [inGroup, outerType, text(values[outer]), ...path, own].join('/');
}

const webApp = {
  default_hostname: '{name}.azurewebsites.net',
  default_site_hostname: '{name}.azurewebsites.net',
};

export const accountShapes: Shape[] = [
  [ending('tenant_id'), () => tenant],
  [ending('subscription_id'), ({ context }) => subscriptionOf(context.settings)],
  [ending('location'), ({ values }) => text(values.location) || 'westeurope'],
];

export const naming: Naming = {
  id: idOf,
  terms: ({ name, context }) => ({ name, subscription: subscriptionOf(context.settings) }),
  forms: {
    azurerm_app_service: webApp,
    azurerm_key_vault: { vault_uri: 'https://{name}.vault.azure.net/' },
    azurerm_key_vault_certificate: {
      id: 'https://vault.vault.azure.net/certificates/{name}/{#32}',
      secret_id: 'https://vault.vault.azure.net/secrets/{name}/{#32}',
    },
    azurerm_linux_function_app: webApp,
    azurerm_linux_web_app: webApp,
    azurerm_resource_group: { id: '/subscriptions/{subscription}/resourceGroups/{name}' },
    azurerm_role_definition: {
      id: '/providers/Microsoft.Authorization/roleDefinitions/{uuid}',
      role_definition_id: '{uuid}',
      role_definition_resource_id: '/providers/Microsoft.Authorization/roleDefinitions/{uuid}',
    },
    azurerm_windows_function_app: webApp,
    azurerm_windows_web_app: webApp,
  },
  shapes: [
    ...accountShapes,
    [ending('zone'), ({ index }) => String(index + 1)],
    [ending('ip_addresses'), ({ dice }) => `${dice.publicIp('first')},${dice.publicIp('second')}`],
    [
      ending('connection_string'),
      ({ name, dice }) => `Endpoint=https://${name}.example.com/;SharedAccessKey=${dice.base64('key', 32)}`,
    ],
    [
      ending('id'),
      ({ type, word, dice, context }) => {
        const kind = endingsOf(`azurerm_${word.replace(/_id$/, '')}`).find((noun) =>
          Object.hasOwn(armTypes, noun),
        );
        // An object's id for its own kind is seldom a path.
        if (!kind || type.endsWith(kind)) return undefined;
        const group = groupId(`group-${dice.hex('group', 8)}`, context.settings);
        return `${group}/providers/Microsoft.${armTypes[kind]}/${dice.hex('part', 8)}`;
      },
    ],
    [
      /(\.|resource_|subnet_|network_|group_|manager_)id$/,
      ({ key, values, siblings, dice }) =>
        `${text(values.id)}/${collectionOf(key.replace(/[._]id$/, '').replace(/.*\./, ''))}/${text(siblings.name) || dice.hex('part', 8)}`,
    ],
  ],
};
