import { resource } from '../../definition';
import { text } from '../../values';
import { inVault } from './key-vault';

export const keyVaultAccessPolicy = resource('azurerm_key_vault_access_policy', {
  id: ({ key_vault_id: vault, object_id: principal, application_id: application }) =>
    `${text(vault)}/objectId/${text(principal)}${application ? `/applicationId/${text(application)}` : ''}`,
  nameFrom: 'object_id',
  references: { key_vault_id: inVault },
});
