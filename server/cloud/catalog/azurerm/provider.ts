import type { CloudObject, JsonObject } from '../../../contract';
import {
  definersFor,
  PlanError,
  type Behaviour,
  type Context,
  type Lookup,
  type ProviderDefinition,
} from '../../definition';
import facts from '../../facts/provider.azurerm.json';
import { asFacts } from '../../schema';
import { text } from '../../values';

export const tenant = '7d1e4c52-9b3a-4f60-8a27-5c0de1ab9f34';

export function subscriptionOf(settings: JsonObject): string {
  return text(settings.subscription_id) || '3f2b8c1e-5a47-4d09-b6e3-91c7d0a4e852';
}

export const provider: ProviderDefinition = {
  facts: asFacts(facts),
  ignoresCase: true,
  outsideSettings: (objects) => ({
    subscription_id: objects.find(({ type }) => type === 'azurerm_resource_group')?.id.split('/')[2] ?? null,
  }),
  shared({ block }) {
    const shared: Partial<Behaviour> = {
      normalize: { location: (location) => text(location).toLowerCase().replaceAll(' ', '') },
    };
    if ('resource_group_name' in block.attributes) {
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

export const { resource, dataSource } = definersFor(provider);

/** The id of something that sits directly in a resource group. */
export function idInGroup(kind: string): (values: JsonObject, context: Context) => string {
  return ({ name }, { referenced }) =>
    `${referenced('resource_group_name')?.id}/providers/${kind}/${text(name)}`;
}

/** The one object of a type whose id ends as given, for a data source. */
export function findByIdEnding(type: string, ending: string, { all }: Lookup): CloudObject {
  const found = all(type).find(({ id }) => id.toLowerCase().endsWith(ending.toLowerCase()));
  if (!found) throw new PlanError(`${type} was not found: ${ending}`);
  return found;
}
