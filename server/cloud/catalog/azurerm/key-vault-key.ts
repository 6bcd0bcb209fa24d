import { resource } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';
import { inVault, vaultUri } from './key-vault';

export const keyVaultKey = resource('azurerm_key_vault_key', {
  id: ({ name, key_vault_id: vault }, { dice }) =>
    `${vaultUri(text(vault).replace(/.*\//, ''))}keys/${text(name)}/${dice.hex('version', 32)}`,
  computed({ id, name, key_vault_id: vault }, { dice }) {
    const [version, inArm] = [dice.hex('version', 32), `${text(vault)}/keys/${text(name)}`];
    return {
      version,
      versionless_id: text(id).replace(`/${version}`, ''),
      resource_id: `${inArm}/versions/${version}`,
      resource_versionless_id: inArm,
    };
  },
  unique: { code: 'Conflict', by: ['key_vault_id', 'name'] },
  references: { key_vault_id: inVault },
  contents: holding('data keys that only it can decrypt', 300, 40_000),
});
