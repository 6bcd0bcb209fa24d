import { resource } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';
import { missingUnknownFlags } from '../same-value';
import { inTopic } from './servicebus-topic';

export const servicebusSubscription = resource('azurerm_servicebus_subscription', {
  id: ({ topic_id: topic, name }) => `${text(topic)}/subscriptions/${text(name)}`,
  references: {
    topic_id: inTopic,
    forward_to: { type: 'azurerm_servicebus_topic', by: ['name'], missing: 'MessagingEntityNotFound' },
  },
  contents: holding('queued messages', 300, 9_000),
  suppress: {
    ...missingUnknownFlags('client_scoped_subscription.is_client_scoped_subscription_shareable'),
  },
});
