import { dataSource } from '../../../definition';
import { text } from '../../../values';
import { findByIdEnding } from '../provider';
import { namespacePath } from './servicebus-namespace';

export const servicebusTopicLookup = dataSource('azurerm_servicebus_topic', (config, lookup) => {
  const namespace =
    text(config.namespace_id) || namespacePath(config.resource_group_name, config.namespace_name);
  return findByIdEnding('azurerm_servicebus_topic', `${namespace}/topics/${text(config.name)}`, lookup)
    .attributes;
});
