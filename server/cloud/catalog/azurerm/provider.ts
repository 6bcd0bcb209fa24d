import type { CloudObject, JsonObject } from '../../../contract';
import {
  NotFound,
  type Behaviour,
  type Context,
  type Lookup,
  type ProviderDefinition,
} from '../../definition';
import { text } from '../../values';
import { groupId } from './account';
import { functions } from './functions';
import { naming } from './naming';

export const provider: ProviderDefinition = {
  naming,
  functions,
  ignoresCase: true,
  outsideSettings: (objects) => ({
    subscription_id: objects.find(({ type }) => type === 'azurerm_resource_group')?.id.split('/')[2] ?? null,
  }),
  shared({ block }) {
    const shared: Partial<Behaviour> = {
      normalize: { location: (location) => text(location).toLowerCase().replaceAll(' ', '') },
    };
    if (block.attributes.resource_group_name?.required) {
      shared.references = {
        resource_group_name: {
          type: 'azurerm_resource_group',
          by: ['name'],
          missing: 'ResourceGroupNotFound',
          parent: true,
        },
      };
    }
    return shared;
  },
};

/** The id of something that sits directly in a resource group. */
export function idInGroup(kind: string): (values: JsonObject, context: Context) => string {
  return ({ name, resource_group_name: group }, { referenced, settings }) =>
    `${referenced('resource_group_name')?.id ?? groupId(text(group), settings)}/providers/${kind}/${text(name)}`;
}

/** The one object of a type whose id ends as given, for a data source. */
export function findByIdEnding(type: string, ending: string, { all }: Lookup): CloudObject {
  const found = all(type).find(({ id }) => id.toLowerCase().endsWith(ending.toLowerCase()));
  if (!found) throw new NotFound(`${type} was not found: ${ending}`);
  return found;
}
