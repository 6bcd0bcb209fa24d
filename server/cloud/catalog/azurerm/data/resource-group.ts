import { dataSource } from '../../../definition';
import { text } from '../../../values';
import { findByIdEnding } from '../provider';

export const resourceGroupLookup = dataSource(
  'azurerm_resource_group',
  ({ name }, lookup) =>
    findByIdEnding('azurerm_resource_group', `/resourceGroups/${text(name)}`, lookup).attributes,
);
