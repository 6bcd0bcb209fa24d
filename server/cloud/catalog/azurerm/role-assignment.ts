import type { JsonObject } from '../../../contract';
import { resource, type Context } from '../../definition';
import { Dice } from '../../dice';
import { text } from '../../values';
import { sameIgnoringCase } from '../rules';
import { subscriptionOf } from './account';

const roleDefinitions = '/providers/Microsoft.Authorization/roleDefinitions/';
const builtInRoles: Record<string, string> = {
  Owner: '8e3af657-a8ff-443c-a75c-2fe8c4bcb635',
  Contributor: 'b24988ac-6180-42a0-ab88-20f7382dd24c',
  Reader: 'acdd72a7-3385-48ef-bd42-f606fba81ae7',
};

function nameOf({ name }: JsonObject, { dice }: Context): string {
  return text(name) || dice.uuid('name');
}

export const roleAssignment = resource('azurerm_role_assignment', {
  id: (values, context) =>
    `${text(values.scope)}/providers/Microsoft.Authorization/roleAssignments/${nameOf(values, context)}`,
  computed(values, context) {
    const [roleName, roleId] = [text(values.role_definition_name), text(values.role_definition_id)];
    const builtIn = Object.entries(builtInRoles).find(
      ([name, id]) => name === roleName || roleId.endsWith(id),
    );
    return {
      name: nameOf(values, context),
      principal_type: 'ServicePrincipal',
      role_definition_id: roleDefinitions + (builtIn?.[1] ?? new Dice(roleName.toLowerCase()).uuid('role')),
      role_definition_name: builtIn?.[0] ?? `Role ${roleId.slice(-12)}`,
    };
  },
  // Azure answers in its own spelling. A configuration with another is replaced at every apply.
  derived: ({ scope, principal_id: principal, role_definition_id: role }, { referenced, settings }) => ({
    scope: referenced('scope')?.id ?? text(scope),
    principal_id: text(principal).toLowerCase(),
    role_definition_id: text(role).replace(
      /^(?=\/providers\/)/,
      `/subscriptions/${subscriptionOf(settings)}`,
    ),
  }),
  unique: { code: 'RoleAssignmentExists', by: ['scope', 'principal_id', 'role_definition_name'] },
  references: {
    scope: {
      type: [
        'azurerm_resource_group',
        'azurerm_storage_account',
        'azurerm_key_vault',
        'azurerm_servicebus_namespace',
        'azurerm_servicebus_topic',
        'azurerm_servicebus_subscription',
        'azurerm_virtual_network',
        'azurerm_subnet',
      ],
      parent: true,
    },
  },
  stateOnly: ['skip_service_principal_aad_check'],
  conflicts: [['role_definition_id', 'role_definition_name']],
  suppress: { role_definition_id: sameIgnoringCase, role_definition_name: sameIgnoringCase },
});
