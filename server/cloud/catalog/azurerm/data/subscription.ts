import { dataSource } from '../../../definition';
import { text } from '../../../values';
import { subscriptionOf, tenant } from '../account';

export const subscriptionLookup = dataSource('azurerm_subscription', (config, { settings }) => {
  const id = text(config.subscription_id) || subscriptionOf(settings);
  return {
    id: `/subscriptions/${id}`,
    subscription_id: id,
    tenant_id: text(settings.tenant_id) || tenant,
    display_name: 'Planlab sandbox',
    state: 'Enabled',
  };
});
