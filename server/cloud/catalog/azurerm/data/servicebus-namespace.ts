import type { Json } from '../../../../contract';
import facts from '../../../facts/data.azurerm_servicebus_namespace.json';
import { text } from '../../../values';
import { dataSource, findByIdEnding } from '../provider';

export function namespacePath(group: Json | undefined, name: Json | undefined): string {
  return `/resourceGroups/${text(group)}/providers/Microsoft.ServiceBus/namespaces/${text(name)}`;
}

export const servicebusNamespaceLookup = dataSource(
  facts,
  ({ resource_group_name: group, name }, lookup) =>
    findByIdEnding(facts.type, namespacePath(group, name), lookup).attributes,
);
