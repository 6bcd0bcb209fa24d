import type { JsonObject } from '../../../contract';
import { resource } from '../../definition';
import { text } from '../../values';
import { matching } from '../rules';
import { inVault, vaultUri } from './key-vault';

function versionlessId({ name, key_vault_id: vault }: JsonObject): string {
  return `${vaultUri(text(vault).replace(/.*\//, ''))}secrets/${text(name)}`;
}

export const keyVaultSecret = resource('azurerm_key_vault_secret', {
  id: versionlessId,
  foundBy: ['versionless_id'],
  importIds: (values) => [text(values.versionless_id)],
  computed: (values) => ({ versionless_id: versionlessId(values) }),
  // Each new value is a new version, and the id names the version.
  derived(values, { dice }) {
    const version = dice.hex(JSON.stringify([values.value, values.value_wo_version]), 32);
    const inArm = `${text(values.key_vault_id)}/secrets/${text(values.name)}`;
    return {
      id: `${text(values.versionless_id)}/${version}`,
      version,
      resource_id: `${inArm}/versions/${version}`,
      resource_versionless_id: inArm,
    };
  },
  references: { key_vault_id: inVault },
  stateOnly: ['value_wo_version'],
  conflicts: [['value', 'value_wo']],
  validate: { name: matching(/^[a-z\d-]{1,127}$/i, 'letters, digits and hyphens') },
});
