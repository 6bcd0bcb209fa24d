import { resource, type Reference } from '../../definition';
import { text } from '../../values';
import { matching, oneOf } from '../rules';
import { idInGroup } from './provider';

export const inVault: Reference = { type: 'azurerm_key_vault', missing: 'VaultNotFound', parent: true };

export function vaultUri(name: string): string {
  return `https://${name.toLowerCase()}.vault.azure.net/`;
}

export const keyVault = resource('azurerm_key_vault', {
  id: idInGroup('Microsoft.KeyVault/vaults'),
  computed: ({ name }) => ({
    vault_uri: vaultUri(text(name)),
    network_acls: [{ bypass: 'AzureServices', default_action: 'Allow' }],
  }),
  unique: { code: 'VaultAlreadyExists', by: ['name'] },
  validate: {
    name: matching(/^[a-z\d-]{3,24}$/i, '3 to 24 letters, digits and hyphens'),
    sku_name: oneOf('standard', 'premium'),
  },
});
