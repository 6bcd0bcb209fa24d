// azapi has no pack, but its ids are Azure's own, and modules build, check and split them.
import type { JsonObject } from '../../../contract';
import { PlanError, type ProviderDefinition, type ProviderFunction } from '../../definition';
import type { Subject } from '../../generic/naming';
import { isValues, text } from '../../values';
import { subscriptionOf } from './account';
import { pairsOf, pathOf } from './functions';
import { accountShapes } from './naming';

const subscription = `/subscriptions/${subscriptionOf({})}`;

/** `names` are those of the last kinds of the type, with a slash between them. `scope` is the id of what holds them. */
function idUnder(scope: string, type: string, names: string): string {
  const [service = '', ...kinds] = type.replace(/@.*/, '').split('/');
  const own = names.split('/');
  const pairs = kinds.slice(-own.length).map((kind, index): [string, string] => [kind, own[index] ?? '']);
  const isInside = kinds.length > own.length || /^resourceGroups$/i.test(kinds.join());
  return scope.replace(/\/$/, '') + pathOf(isInside ? pairs : [['providers', service], ...pairs]);
}

function idOf({ values, name, context }: Subject): string {
  // A schema that is guessed from the code leaves the arguments' types open.
  const [whole, parent, type] = [values.resource_id, values.parent_id, values.type].map((value) =>
    text(isValues(value) ? value.value : value),
  );
  return whole || (type ? idUnder(parent || subscription, type, name) : context.dice.uuid('id'));
}

function parseId(wanted: string, id: string): JsonObject {
  const pairs = pairsOf(id);
  const start = pairs.findLastIndex(([kind]) => kind === 'providers');
  const service = pairs[start]?.[1] ?? 'Microsoft.Resources';
  const own = start < 0 ? pairs.slice(-1) : pairs.slice(start + 1);
  const type = [service, ...own.map(([kind]) => kind)].join('/');
  if (type.toLowerCase() !== wanted.replace(/@.*/, '').toLowerCase())
    throw new PlanError(`"${id}" is the id of a ${type}, and not of a ${wanted}.`);
  const parts = Object.fromEntries(pairs);
  return {
    id,
    type,
    name: own.at(-1)?.[1] ?? '',
    parent_id: pathOf(pairs.slice(0, start >= 0 && own.length === 1 ? -2 : -1)) || '/',
    parts,
    provider_namespace: service,
    subscription_id: parts.subscriptions ?? '',
    resource_group_name: parts.resourceGroups ?? '',
    resource_group_id: parts.resourceGroups ? pathOf(pairs.slice(0, 2)) : '',
  };
}

/** A function that takes the parts of a scope, then a type and its names. */
function builderIn(scope: string[], scopeOf: (...parts: string[]) => string): ProviderFunction {
  return {
    parameters: [...scope, 'resource_type', 'resource_names'],
    endsInList: true,
    returns: 'string',
    call: (...texts) => idUnder(scopeOf(...texts), texts.at(-2) ?? '', texts.at(-1) ?? ''),
  };
}

const texts =
  'id type name parent_id provider_namespace subscription_id resource_group_name resource_group_id';

export const azapi: ProviderDefinition = {
  naming: { id: idOf, shapes: [[/^subscription_resource_id$/, () => subscription], ...accountShapes] },
  functions: {
    parse_resource_id: {
      parameters: ['resource_type', 'resource_id'],
      returns: [
        'object',
        { ...Object.fromEntries(texts.split(' ').map((name) => [name, 'string'])), parts: ['map', 'string'] },
      ],
      call: parseId,
    },
    build_resource_id: {
      parameters: ['parent_id', 'resource_type', 'name'],
      returns: 'string',
      call: idUnder,
    },
    tenant_resource_id: builderIn([], () => ''),
    extension_resource_id: builderIn(['base_resource_id'], (base) => base),
    subscription_resource_id: builderIn(['subscription_id'], (id) => `/subscriptions/${id}`),
    resource_group_resource_id: builderIn(
      ['subscription_id', 'resource_group_name'],
      (id, group) => `/subscriptions/${id}/resourceGroups/${group}`,
    ),
    management_group_resource_id: builderIn(
      ['management_group_name'],
      (group) => `/providers/Microsoft.Management/managementGroups/${group}`,
    ),
  },
};
