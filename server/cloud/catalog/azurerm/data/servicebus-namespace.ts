import type { Json } from '../../../../contract';
import { dataSource } from '../../../definition';
import { text } from '../../../values';
import { findByIdEnding } from '../provider';

export function namespacePath(group: Json | undefined, name: Json | undefined): string {
  return `/resourceGroups/${text(group)}/providers/Microsoft.ServiceBus/namespaces/${text(name)}`;
}

export const servicebusNamespaceLookup = dataSource(
  'azurerm_servicebus_namespace',
  ({ resource_group_name: group, name }, lookup) =>
    findByIdEnding('azurerm_servicebus_namespace', namespacePath(group, name), lookup).attributes,
);
