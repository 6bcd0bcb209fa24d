import { describe, expect, test } from 'vitest';
import { asPlayground, inventory, readState } from '.';
import { choosePack } from './choose-pack';
import { servedProviders } from './served-providers';
import { play, testEngine, toolchain, workspace } from './testing/workspaces';

const apply = 'terraform apply -auto-approve';
const requiring = (name, version, source = `hashicorp/${name}`) =>
  `terraform {\n  required_providers {\n    ${name} = { source = "${source}", version = "${version}" }\n  }\n}\n`;
const lockOf = (version) => `provider "${toolchain.registry}/hashicorp/aws" {\n  version = "${version}"\n}\n`;
const awsIn = async (files, root = '') =>
  (await servedProviders(workspace('', files).files, root))[0].pack.version;

describe('the version that answers', () => {
  test.each([
    ['', undefined, '6.46.0', undefined],
    ['>= 4.0', undefined, '6.46.0', undefined],
    ['~> 5.0', undefined, '5.100.0', 'for the constraint "~> 5.0"'],
    ['>= 3.0, < 5.0', undefined, '4.67.0', 'for the constraint'],
    ['~> 5.31.0', undefined, '5.100.0', 'nearest'],
    ['> 4.2.0, < 4.3', undefined, '4.67.0', 'nearest'],
    ['~> 2.70', undefined, '4.67.0', 'nearest'],
    ['>= 9', undefined, '6.46.0', 'nearest'],
    ['not a constraint', undefined, '6.46.0', 'nearest'],
    ['>= 4.0', '5.31.0', '5.100.0', "lock file's 5.31.0"],
    ['~> 6.0', '5.31.0', '6.46.0', undefined],
  ])('for "%s" locked at %s is %s', (constraints, locked, version, words) => {
    const { pack, notice } = choosePack('aws', constraints, locked);
    expect([pack.version, notice]).toEqual([version, words && expect.stringContaining(words)]);
  });

  test('heeds the modules that a root calls, and no other root', async () => {
    const files = {
      'a/main.tf': 'module "m" {\n  source = "../shared"\n}\n',
      'shared/versions.tf': requiring('aws', '< 6.0'),
      'b/main.tf': requiring('aws', '~> 4.0'),
      'c/main.tf': requiring('aws', '~> 4.0', 'someone/aws'),
    };
    expect([await awsIn(files, 'a'), await awsIn(files, 'b'), await awsIn(files, 'c')]).toEqual([
      '5.100.0',
      '4.67.0',
      '6.46.0',
    ]);
  });

  test('has the arguments of later releases, as guesses, only where those are allowed', () => {
    const argument = (constraints) =>
      choosePack('azurerm', constraints).pack.facts('resource', 'azurerm_storage_account').block.attributes
        .https_traffic_only_enabled;
    expect(argument('~> 3.0')).toMatchObject({ optional: true, unconfirmed: true });
    expect(argument('3.62.1')).toBeUndefined();
  });

  test('is the locked one before and after init, and takes what the newest has dropped', async () => {
    const engine = testEngine();
    const start = asPlayground(
      workspace('resource "aws_eip" "a" {\n  vpc = true\n}\nresource "random_pet" "a" {}\n', {
        '.terraform.lock.hcl': lockOf('4.50.0'),
      }),
    );
    const init = await engine.run(start, 'terraform init');
    expect(init.output).toContain('answers as aws 4.67.0');
    const applied = await engine.run(init.snapshot, apply);
    expect(applied.exitCode, applied.output).toBe(0);
    expect(applied.output).not.toContain('Planlab:');
  });
});

test('google-beta serves its own types and arguments', async () => {
  const source = `resource "google_project_service_identity" "a" {
  provider = google-beta
  service  = "sqladmin.googleapis.com"
}
resource "google_compute_disk" "a" {
  provider     = google-beta
  name         = "a"
  multi_writer = true
}`;
  const engine = testEngine();
  const applied = await play(engine, asPlayground(workspace(source)), 'terraform init', apply);
  expect(inventory(applied).map(({ home }) => home)).toEqual(['cloud', 'cloud']);
  expect(await engine.run(applied, 'terraform plan -detailed-exitcode')).toMatchObject({ exitCode: 0 });
});

test('the providers that come as schemas alone are served in the version that the code asks for', async () => {
  const source = `${requiring('azuread', '~> 2.0')}
data "azuread_client_config" "me" {}
resource "kubernetes_namespace_v1" "app" {
  metadata { name = "app" }
}
resource "helm_release" "app" {
  name      = "app"
  chart     = "nginx"
  namespace = kubernetes_namespace_v1.app.metadata[0].name
  set       = [{ name = "tenant", value = data.azuread_client_config.me.tenant_id }]
}`;
  const engine = testEngine();
  const init = await engine.run(asPlayground(workspace(source)), 'terraform init');
  expect(init.output).toContain('answers as azuread 2.53.1');
  const applied = await play(engine, init.snapshot, apply, 'terraform plan -detailed-exitcode');
  expect(applied.cloud.objects.map(({ type }) => type)).toEqual(['helm_release', 'kubernetes_namespace_v1']);
});

describe("a user's own provider", () => {
  const text = { type: 'string', optional: true };
  const attributes = {
    id: { type: 'string', computed: true },
    name: { type: 'string', required: true },
    body: { type: 'dynamic', optional: true },
    limits: {
      optional: true,
      nested_type: { nesting_mode: 'single', attributes: { cpu: text, memory: text } },
    },
  };
  const block = {
    attributes,
    block_types: { rule: { nesting_mode: 'list', block: { attributes: { port: text } } } },
  };
  const report = JSON.stringify({
    provider_schemas: {
      'registry.terraform.io/acme/widgets': { resource_schemas: { widgets_thing: { version: 2, block } } },
      'registry.terraform.io/hashicorp/random': { resource_schemas: {} },
    },
  });
  const source = `${requiring('widgets', '1.0.0', 'acme/widgets')}
resource "random_pet" "a" {}
resource "widgets_thing" "a" {
  name   = random_pet.a.id
  body   = { sizes = [1, "two"] }
  limits = { cpu = "1" }
  rule {
    port = "80"
  }
}`;

  test('is served from its schema, as PowerShell saves it, beside the real ones', async () => {
    const engine = testEngine();
    const start = asPlayground(workspace(source));
    start.files.set('planlab-providers.json', Buffer.from(`\uFEFF${report}\r\n`, 'utf16le'));
    const applied = await play(engine, start, 'terraform init', apply);
    expect(readState(applied).instances[1].attributes).toMatchObject({ limits: { cpu: '1', memory: null } });
    expect(inventory(applied).map(({ home, address }) => [home, address])).toEqual([
      ['cloud', 'widgets_thing.a'],
      ['ledger', 'random_pet.a'],
    ]);
    expect(await engine.run(applied, 'terraform plan -detailed-exitcode')).toMatchObject({ exitCode: 0 });
  });

  test.each([
    [report.slice(0, 80), 'it is not JSON'],
    ['{"format_version":"1.2","resource_changes":[]}', 'provider_schemas is missing'],
  ])('is refused clearly when the file holds something else', async (content, cause) => {
    const result = await testEngine().run(
      workspace(source, { 'planlab-providers.json': content }),
      'terraform init',
    );
    expect(result).toMatchObject({ exitCode: 1, output: expect.stringContaining(cause) });
  });
});
