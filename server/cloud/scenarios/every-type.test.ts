import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cloudSchema } from '../../contract';
import { driftedAttributes, findObject, hideSensitive, modelledTypes } from '..';
import { openWorkspace } from '../testing/workspace';

const everything = readFileSync(new URL('../testing/everything.tf', import.meta.url), 'utf8');

function managedIn(workspace) {
  const state = JSON.parse(readFileSync(join(workspace.dir, 'terraform.tfstate'), 'utf8'));
  return state.resources
    .filter(({ mode }) => mode === 'managed')
    .map(({ type, name, instances }) => ({ type, name, attributes: instances[0].attributes }));
}

describe('a configuration with every modelled type', () => {
  it.each(['terraform', 'tofu'])('applies, settles and is destroyed under %s', async (engine) => {
    const workspace = await openWorkspace(engine);
    workspace.write(everything);
    await workspace.apply();

    const types = [...modelledTypes];
    expect(workspace.cloud.objects.map(({ type }) => type).sort()).toEqual(types.sort());
    expect(cloudSchema.parse(workspace.cloud)).toEqual(workspace.cloud);
    expect(await workspace.plan()).toMatchObject({
      changes: {},
      drift: [],
      text: expect.stringContaining('No changes'),
    });
    for (const { type, attributes } of managedIn(workspace)) {
      expect(driftedAttributes(findObject(workspace.cloud, type, attributes), attributes), type).toEqual([]);
    }
    expect(JSON.stringify(workspace.cloud)).not.toContain('never-stored');
    expect(JSON.stringify(workspace.cloud.objects.map((object) => hideSensitive(object)))).not.toMatch(
      /not-a-real-password|AccessKey=/,
    );

    await workspace.succeed('destroy', '-auto-approve');
    expect(workspace.cloud.objects.map(({ type }) => type)).toEqual(['google_kms_key_ring']);
    expect(workspace.cloud.destroyed).toHaveLength(types.length - 1);
  });

  it('gives the same cloud on every replay, and imports back with no replacement', async () => {
    const [first, second] = [await openWorkspace(), await openWorkspace()];
    for (const workspace of [first, second]) {
      workspace.write(everything);
      await workspace.apply();
    }
    expect(second.cloud).toEqual(first.cloud);

    const imports = managedIn(first).map(
      ({ type, name, attributes }) => `import {\n  to = ${type}.${name}\n  id = "${attributes.id}"\n}\n`,
    );
    rmSync(join(first.dir, 'terraform.tfstate'));
    first.write(imports.join('\n'), 'imports.tf');
    const { changes, text } = await first.plan();
    expect(text).toContain(`${imports.length} to import, 0 to add`);
    // These have arguments that the cloud never returns, or labels that Terraform has yet to claim.
    expect(changes).toEqual({
      'aws_db_instance.orders': 'update',
      'aws_rds_cluster.ledger': 'update',
      'azurerm_key_vault_secret.token': 'update',
      'google_bigquery_table.orders': 'update',
      'google_container_cluster.main': 'update',
      'google_sql_database_instance.orders': 'update',
      'google_storage_bucket.assets': 'update',
    });
  });
});
