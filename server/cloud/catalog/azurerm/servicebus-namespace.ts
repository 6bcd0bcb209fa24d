import type { JsonObject } from '../../../contract';
import { resource } from '../../definition';
import type { Dice } from '../../dice';
import { isBlank, isKnown, text } from '../../values';
import { oneOf } from '../rules';
import { tenant } from './account';
import { idInGroup } from './provider';

/** A shared access rule's two keys, and the connection strings that carry them. */
export function accessKeys(
  prefix: string,
  namespace: string,
  rule: string,
  dice: Dice,
  entity?: string,
): JsonObject {
  const keys: JsonObject = {};
  for (const rank of ['primary', 'secondary']) {
    const key = dice.base64(rank, 32);
    keys[`${prefix}${rank}_key`] = key;
    keys[`${prefix}${rank}_connection_string`] =
      `Endpoint=sb://${namespace}.servicebus.windows.net/;SharedAccessKeyName=${rule};SharedAccessKey=${key}` +
      (entity ? `;EntityPath=${entity}` : '');
  }
  return keys;
}

export const servicebusNamespace = resource('azurerm_servicebus_namespace', {
  id: idInGroup('Microsoft.ServiceBus/namespaces'),
  computed: ({ name }, { dice }) => ({
    ...accessKeys('default_', text(name), 'RootManageSharedAccessKey', dice),
    endpoint: `https://${text(name)}.servicebus.windows.net:443/`,
    identity: [{ principal_id: dice.uuid('identity'), tenant_id: tenant }],
    network_rule_set: [{}],
  }),
  unique: { code: 'NamespaceUnavailable', by: ['name'] },
  validate: { sku: oneOf('Basic', 'Standard', 'Premium'), minimum_tls_version: oneOf('1.0', '1.1', '1.2') },
  replacesWhen: {
    sku: {
      when: 'it changes to or from Premium',
      test: ({ before, after }) => before === 'Premium' || after === 'Premium',
    },
    customer_managed_key: { when: 'it is removed', test: ({ after }) => isBlank(after) },
  },
  suppress: {
    'network_rule_set.network_rules.ignore_missing_vnet_service_endpoint': ({ after }) => isKnown(after),
  },
});
