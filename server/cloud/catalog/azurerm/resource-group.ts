import { CloudError, resource } from '../../definition';
import { describe } from '../../references';
import { firstOf, text } from '../../values';
import { groupId } from './account';

export const resourceGroup = resource('azurerm_resource_group', {
  id: ({ name }, { settings }) => groupId(text(name), settings),
  protect(_values, _object, { children, settings }) {
    const feature = firstOf(firstOf(settings.features).resource_group);
    const held = children.filter(({ type }) => type !== 'azurerm_role_assignment');
    if (held.length === 0 || feature.prevent_deletion_if_contains_resources === false) return;
    throw new CloudError(
      'ResourceGroupNotEmpty',
      `it still contains ${held.map(describe).join(', ')}. The provider deletes a group with all that is ` +
        'in it only when features.resource_group.prevent_deletion_if_contains_resources is false.',
    );
  },
});
