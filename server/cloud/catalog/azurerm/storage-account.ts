import type { JsonObject } from '../../../contract';
import { resource } from '../../definition';
import { text, type Value } from '../../values';
import { holding, matching, oneOf, whenSwitchedOff } from '../rules';
import { tenant } from './account';
import { idInGroup } from './provider';

function isZonal(replication: Value): boolean {
  return text(replication).includes('Z');
}

export const storageAccount = resource('azurerm_storage_account', {
  id: idInGroup('Microsoft.Storage/storageAccounts'),
  computed({ name, location }, { dice }) {
    const values: JsonObject = {
      access_tier: 'Hot',
      primary_location: text(location),
      identity: [{ principal_id: dice.uuid('identity'), tenant_id: tenant }],
    };
    for (const service of ['blob', 'dfs', 'file', 'queue', 'table', 'web']) {
      const host = `${text(name)}.${service}.core.windows.net`;
      values[`primary_${service}_host`] = host;
      values[`primary_${service}_endpoint`] = `https://${host}/`;
    }
    for (const rank of ['primary', 'secondary']) {
      const key = dice.base64(rank, 64);
      values[`${rank}_access_key`] = key;
      values[`${rank}_connection_string`] =
        `DefaultEndpointsProtocol=https;AccountName=${text(name)};AccountKey=${key};EndpointSuffix=core.windows.net`;
    }
    return values;
  },
  unique: { code: 'StorageAccountAlreadyTaken', by: ['name'] },
  contents: holding('blobs', 5_000, 250_000),
  validate: {
    name: matching(/^[a-z\d]{3,24}$/, '3 to 24 lower-case letters and digits'),
    account_tier: oneOf('Standard', 'Premium'),
    account_replication_type: oneOf('LRS', 'ZRS', 'GRS', 'RAGRS', 'GZRS', 'RAGZRS'),
  },
  replacesWhen: {
    // Read from the provider's source: a survey cannot ask, since no account can be created locked.
    'immutability_policy.state': { when: 'it was Locked', test: ({ before }) => before === 'Locked' },
    account_replication_type: {
      when: 'it changes between LRS, GRS or RAGRS and ZRS, GZRS or RAGZRS',
      test: ({ before, after }) => text(after) !== '' && isZonal(before) !== isZonal(after),
    },
    account_kind: {
      when: 'the change is neither from Storage nor to StorageV2',
      test: ({ before, after }) => before !== 'Storage' && after !== 'StorageV2',
    },
    large_file_share_enabled: whenSwitchedOff,
  },
});
