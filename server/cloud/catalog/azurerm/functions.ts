import type { JsonObject } from '../../../contract';
import { PlanError, type ProviderFunction } from '../../definition';

const fixedSegments = ['subscriptions', 'resourceGroups', 'providers'];

/** An id is a path of pairs: a kind, then a name. */
export function pairsOf(id: string): [string, string][] {
  if (!/^(\/[^/]+\/[^/]+)+$/.test(id)) throw new PlanError(`"${id}" is not an Azure resource id.`);
  return [...id.matchAll(/\/([^/]+)\/([^/]+)/g)].map(([, kind = '', name = '']) => [
    fixedSegments.find((fixed) => fixed.toLowerCase() === kind.toLowerCase()) ?? kind,
    name,
  ]);
}

export function pathOf(pairs: [string, string][]): string {
  return pairs.map(([kind, name]) => `/${kind}/${name}`).join('');
}

function parseId(id: string): JsonObject {
  const pairs = pairsOf(id);
  const start = pairs.findLastIndex(([kind]) => kind === 'providers');
  const scope = pairs.slice(0, Math.max(start, 0));
  const isExtension = scope.some(([kind]) => kind === 'providers');
  const own = pairs.slice(start + 1);
  const provider = pairs[start]?.[1] ?? '';
  const [type = '', name = ''] = own.at(-1) ?? [];
  return {
    subscription_id: pairs.find(([kind]) => kind === 'subscriptions')?.[1] ?? '',
    resource_group_name: pairs.find(([kind]) => kind === 'resourceGroups')?.[1] ?? '',
    resource_provider: provider,
    resource_scope: isExtension ? pathOf(scope) : '',
    resource_type: type,
    resource_name: name,
    full_resource_type: [provider, ...own.map(([kind]) => kind)].join('/'),
    parent_resources: Object.fromEntries(start < 0 ? [] : own.slice(0, -1)),
  };
}

export const functions: Record<string, ProviderFunction> = {
  normalise_resource_id: { parameters: ['id'], returns: 'string', call: (id) => pathOf(pairsOf(id)) },
  parse_resource_id: {
    parameters: ['id'],
    returns: [
      'object',
      {
        subscription_id: 'string',
        resource_group_name: 'string',
        resource_provider: 'string',
        resource_scope: 'string',
        resource_type: 'string',
        resource_name: 'string',
        full_resource_type: 'string',
        parent_resources: ['map', 'string'],
      },
    ],
    call: parseId,
  },
};
