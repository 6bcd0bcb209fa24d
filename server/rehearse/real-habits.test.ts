// The plans here are the sandbox's, with a value put as a real provider would have stored it.
import { expect, it } from 'vitest';
import { play } from '../engine/testing/workspaces';
import { countChanges } from '../plan';
import { AWS, planned, planOf } from '../plan/testing/real-plans';
import { edited, engine, rehearsed } from './testing/rehearsed';

it('follows another spelling of a value for that value alone, and never another value', async () => {
  const real = await planned({
    before: `${AWS}locals { name = "Orders" }\nresource "aws_glue_catalog_database" "db" { name = local.name }`,
  });
  const json = real.json.replaceAll('"name":"Orders"', '"name":"orders"');
  const { snapshot, report } = await rehearsed({ ...real, json });
  expect(report).toMatchObject({
    same: true,
    adjustments: ['`name` of `aws_glue_catalog_database.db` keeps its stored value.'],
  });

  const renamed = (files: typeof snapshot.files) => edited(files, 'main.tf', '"Orders"', '"Orders2"');
  expect(countChanges((await planOf({ ...snapshot, files: renamed(snapshot.files) })).plan).replace).toBe(1);
  const other = await rehearsed({ ...real, json }, { files: renamed(real.snapshot.files) });
  expect(other.report).toMatchObject({ same: false, adjustments: [] });
});

it('deletes a group that another lists only because of a rule of its own', async () => {
  const real = await planned({
    before: `${AWS}
resource "aws_security_group" "web" { description = "one" }
resource "aws_security_group" "db" { name = "db" }`,
    after: ['one', 'two'],
  });
  const web = real.plan.resource_changes.find(({ name }) => name === 'web')?.change.before as { id: string };
  const rule = { protocol: 'tcp', from_port: 1, to_port: 1, security_groups: [web.id] };
  const json = JSON.stringify(JSON.parse(real.json), (_, value) =>
    value?.name === 'db' && value.ingress ? { ...value, ingress: [rule] } : value,
  );
  const { snapshot } = await rehearsed({ ...real, json });
  expect(JSON.stringify(snapshot.cloud.objects.find(({ name }) => name === 'db'))).toContain(web.id);
  await play(engine, snapshot, 'terraform apply -auto-approve');
});

it('does not renew a certificate that has expired only since the plan was made', async () => {
  const real = await planned({
    before: `resource "tls_private_key" "k" { algorithm = "ED25519" }
resource "tls_self_signed_cert" "c" {
  private_key_pem       = tls_private_key.k.private_key_pem
  validity_period_hours = 48
  allowed_uses          = []
}`,
  });
  const json = real.json.replace(/"(\d{4})(-\d\d-\d\dT)/g, (_, year, rest) => `"${Number(year) - 4}${rest}`);
  const { report } = await rehearsed({ ...real, json });
  expect(report).toMatchObject({
    same: true,
    notices: [expect.anything(), expect.stringContaining('came due')],
  });
});
