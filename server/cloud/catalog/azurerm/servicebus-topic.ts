import { CloudError, resource, type Reference } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';

export const inTopic: Reference = {
  type: 'azurerm_servicebus_topic',
  missing: 'MessagingEntityNotFound',
  parent: true,
};

export const servicebusTopic = resource('azurerm_servicebus_topic', {
  id: ({ namespace_id: namespace, name }) => `${text(namespace)}/topics/${text(name)}`,
  computed: () => ({ max_size_in_megabytes: 5120, max_message_size_in_kilobytes: 256 }),
  references: {
    namespace_id: { type: 'azurerm_servicebus_namespace', missing: 'ParentResourceNotFound', parent: true },
  },
  check(_, { referenced }) {
    if (referenced('namespace_id')?.attributes.sku !== 'Basic') return;
    throw new CloudError(
      'BadRequest',
      'a Basic namespace cannot have topics. Use the Standard or Premium sku.',
    );
  },
  contents: holding('scheduled messages', 40, 900),
});
