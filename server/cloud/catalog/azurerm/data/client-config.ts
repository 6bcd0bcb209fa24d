import { dataSource } from '../../../definition';
import { text } from '../../../values';
import { subscriptionOf, tenant } from '../account';

export const clientConfigLookup = dataSource('azurerm_client_config', (_, { settings }) => {
  const caller = {
    client_id: text(settings.client_id) || '5b9e0f27-41c8-4a3d-9e76-0d2c8f1b6a45',
    object_id: 'c41a7e90-2d6b-4f85-a3c1-8e5f09b7d263',
    subscription_id: subscriptionOf(settings),
    tenant_id: text(settings.tenant_id) || tenant,
  };
  return { ...caller, id: Buffer.from(`clientConfigs/clientId=${caller.client_id}`).toString('base64') };
});
