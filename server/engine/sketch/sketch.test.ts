import { describe, expect, test } from 'vitest';
import { asPlayground, readState, type Snapshot } from '..';
import { type Block, packOf } from '../../cloud';
import { choosePack } from '../choose-pack';
import { servedProviders } from '../served-providers';
import { play, testEngine, withFiles, workspace } from '../testing/workspaces';
import { argumentType } from './guess-types';

const apply = 'terraform apply -auto-approve';
const settled = 'terraform plan -detailed-exitcode';
const requiring = (name, source, version = '>= 0') =>
  `terraform {\n  required_providers {\n    ${name} = { source = "${source}", version = "${version}" }\n  }\n}\n`;
const edit = (snapshot: Snapshot, from: string | RegExp, to: string) =>
  withFiles(snapshot, { 'main.tf': String(snapshot.files.get('main.tf')).replace(from, to) });
const outputs = (snapshot: Snapshot) =>
  Object.fromEntries(Object.entries(readState(snapshot).outputs).map(([name, { value }]) => [name, value]));

describe('a provider that Planlab lacks', () => {
  const source = `${requiring('widgets', 'Acme/widgets')}
provider "widgets" {
  token = "t"
  retry { times = 2 }
}
data "widgets_zone" "main" { domain = "example.com" }
resource "random_pet" "name" {}
resource "widgets_record" "site" {
  for_each = toset(["a", "b"])
  name     = "\${each.key}-\${random_pet.name.id}"
  zone_id  = data.widgets_zone.main.id
  ttl      = 60
  body     = { sizes = [1, "two"] }
  dynamic "rule" {
    for_each = each.key == "a" ? [80, "any"] : []
    content {
      port = rule.value
      match { paths = [random_pet.name.id] }
    }
  }
  lifecycle { ignore_changes = [comment] }
}
output "hosts" { value = [for record in widgets_record.site : record.hostname] }
output "rule" { value = widgets_record.site["a"].rule[1].rule_id }
output "key" { value = jsondecode(widgets_record.site["a"].answer).keys[0].publicKey }
output "servers" { value = join(",", data.widgets_zone.main.name_servers) }
`;
  const started = (engine) => play(engine, asPlayground(workspace(source)), 'terraform init', apply);

  test('runs from a schema that is guessed from the code, and says so', async () => {
    const engine = testEngine();
    const applied = await started(engine);
    expect(outputs(applied)).toEqual({
      hosts: [expect.stringMatching(/\.example\.com$/), expect.stringMatching(/\.example\.com$/)],
      rule: expect.stringMatching(/^[\da-f-]{36}$/),
      key: expect.stringMatching(/./),
      servers: expect.stringMatching(/^[^,]+,[^,]+,[^,]+$/),
    });
    const plan = await engine.run(applied, settled);
    expect(plan.exitCode, plan.output).toBe(0);
    expect(plan.output).toContain('The sandbox stands in for acme/widgets, from a schema that is guessed');
  });

  test.each([
    ['a changed argument', 'ttl      = 60', 'ttl = 300', /~ ttl += 60 -> 300/, '2 to change'],
    ['a removed argument', 'ttl      = 60', '', /- ttl += 60 -> null/, '2 to change'],
    ['a changed block', '[80,', '[443,', /~ port += "80" -> "443"/, '1 to change'],
    ['a removed inner block', /match {.*/, '', /- match {/, '1 to change'],
    [
      'the whole provider removed',
      /[^]*/,
      'resource "random_pet" "name" {}',
      /will be destroyed/,
      '2 to destroy',
    ],
  ])('plans and applies %s', async (_, from, to, line, count) => {
    const engine = testEngine();
    const edited = await play(engine, edit(await started(engine), from, to), 'terraform show');
    const result = await engine.run(edited, `${apply} -no-color`);
    expect(result.exitCode, result.output).toBe(0);
    expect(result.output).toMatch(line);
    expect(result.output).toContain(count);
    await play(engine, result.snapshot, settled, 'terraform show');
  });

  test('gives a value that the code begins to read later, and keeps the others', async () => {
    const engine = testEngine();
    const before = await started(engine);
    const reading = edit(
      before,
      /$/,
      'output "ip" { value = widgets_record.site["b"].status[0].ip_address }',
    );
    const result = await engine.run(reading, apply);
    expect(result.output).toContain('0 added, 0 changed, 0 destroyed');
    expect(outputs(result.snapshot)).toEqual({ ...outputs(before), ip: expect.stringMatching(/^[\d.]+$/) });
    await play(engine, result.snapshot, settled);

    const readingOther = edit(result.snapshot, 'ip_address', 'port');
    const readingNothing = edit(result.snapshot, /^output[^]*/m, '');
    for (const edited of [readingOther, readingNothing]) {
      const again = await engine.run(await play(engine, edited, 'terraform show'), apply);
      expect(again.output).toContain('0 added, 0 changed, 0 destroyed');
    }
  });

  test('reads a state that the real provider wrote', async () => {
    const instances = [{ schema_version: 3, attributes: { id: 'real', ttl: 60, rule: [{ port: 80 }] } }];
    const provider = 'provider["registry.terraform.io/acme/widgets"]';
    const resources = [{ mode: 'managed', type: 'widgets_record', name: 'old', provider, instances }];
    const state = JSON.stringify({ version: 4, serial: 1, lineage: 'real', resources });
    const start = asPlayground(workspace(source, { 'terraform.tfstate': state }));
    await play(testEngine(), start, 'terraform init', apply, settled);
  });

  test.each([
    ['in a lab', workspace(source), 'Failed to query available provider packages'],
    ['when no block names it', asPlayground(workspace('resource "awss_vpc" "a" {}')), 'hashicorp/awss'],
    ['when its source is malformed', asPlayground(workspace(requiring('a', 'acme/b_c'))), 'Invalid provider'],
  ])('is left to Terraform %s', async (_, snapshot, message) => {
    const init = await testEngine().run(snapshot, 'terraform init');
    expect(init).toMatchObject({ exitCode: 1, output: expect.stringContaining(message) });
  });

  test("gets Azure's own ids, and the functions for them, if it is azapi", async () => {
    const object = (name, type, parent) =>
      `resource "azapi_resource" "${name}" {\n  name = "${name}"\n  type = "Microsoft.${type}@2024-01-01"\n  parent_id = ${parent}\n}\n`;
    const code = [
      requiring('azapi', 'Azure/azapi'),
      object('group', 'Resources/resourceGroups', '"/subscriptions/1"'),
      object('net', 'Network/virtualNetworks', 'azapi_resource.group.id'),
      object('part', 'Network/virtualNetworks/subnets', 'azapi_resource.net.id'),
      'output "id" { value = azapi_resource.part.id }\n',
      'locals { type = "Microsoft.Network/virtualNetworks" }\n',
      'output "parsed" { value = provider::azapi::parse_resource_id(local.type, azapi_resource.net.id) }\n',
      'output "wrong" { value = can(provider::azapi::parse_resource_id(local.type, azapi_resource.part.id)) }\n',
      'output "built" { value = provider::azapi::resource_group_resource_id("1", "group", "${local.type}/subnets", ["net", "part"]) }\n',
      'output "principal" { value = azapi_resource.net.output.identity.principalId }\n',
    ];
    const applied = await play(testEngine(), asPlayground(workspace(code.join(''))), 'terraform init', apply);
    const group = '/subscriptions/1/resourceGroups/group';
    const id = `${group}/providers/Microsoft.Network/virtualNetworks/net/subnets/part`;
    expect(outputs(applied)).toMatchObject({
      id,
      built: id,
      parsed: { name: 'net', parent_id: group, resource_group_id: group, subscription_id: '1' },
      wrong: false,
      principal: expect.stringMatching(/^[\da-f-]{36}$/),
    });
  });
});

describe('what the code reads', () => {
  async function typesRead(code: string, others = {}) {
    const blocks = 'resource "w_a" "one" {}\nresource "w_a" "many" { for_each = var.all }\n';
    const { files, cloud } = asPlayground(workspace(requiring('w', 'acme/w') + blocks + code, others));
    const served = await servedProviders(files, '', cloud);
    const { attributes } = served
      .find(({ source }) => source === 'acme/w')!
      .pack.facts('resource', 'w_a')!.block;
    return Object.fromEntries(
      Object.entries(attributes).flatMap(([name, { type }]) => (name === 'id' ? [] : [[name, type]])),
    );
  }

  test.each([
    ['w_a.many["key"].host', { host: 'string' }],
    ['w_a.one[*].host', { host: 'string' }],
    ['values(w_a.many)[*].host', { host: 'string' }],
    ['{ for key, one in w_a.many : key => one.host if one.enabled }', { host: 'string', enabled: 'bool' }],
    ['try(w_a.one.spec[0].size, null)', { spec: ['list', ['object', { size: 'string' }]] }],
    ['lookup(w_a.one.output, "ipAddress")', { output: ['object', { ipAddress: 'string' }] }],
    ['one(w_a.one.peer[*].host)', { peer: ['list', ['object', { host: 'string' }]] }],
    ['toset(w_a.one.pool)', { pool: ['list', 'string'] }],
    ['merge(w_a.one.extra, {})', { extra: ['map', 'string'] }],
    ['local.circle.host', {}],
    ['w_a.missing.host', {}],
  ])('from %s', async (expression, types) => {
    expect(await typesRead(`locals {\n  circle = local.circle\n  it = ${expression}\n}`)).toEqual(types);
  });

  test('is followed through locals, each, and into and out of a module', async () => {
    const code = `
      locals { first = w_a.one }
      module "inner" {
        source   = "./inner"
        for_each = w_a.many
        thing    = local.first
        label    = each.value.by_each
      }
      output "all" { value = [for call in module.inner : call.same.by_loop] }
      output "out" { value = module.inner["a"].same.by_output }`;
    const inner =
      'output "same" { value = var.thing }\noutput "other" { value = [var.thing.by_variable, var.label.not_this] }';
    expect(await typesRead(code, { 'inner/main.tf': inner })).toEqual({
      by_each: 'string',
      by_loop: 'string',
      by_output: 'string',
      by_variable: 'string',
    });
  });

  test('is found in a JSON file too', async () => {
    const json = { resource: { w_a: { third: { size: 1 } } }, output: { o: { value: '${w_a.third.host}' } } };
    expect(await typesRead('', { 'more.tf.json': JSON.stringify(json, null, 2) })).toEqual({
      size: 'dynamic',
      host: 'string',
    });
  });
});

describe('another release of a cloud', () => {
  const source = (version) => `${requiring('aws', 'hashicorp/aws', version)}
provider "aws" { future_setting = true }
resource "aws_s3_bucket" "data" {
  bucket     = "data"
  future_mix = [1, { a = true }]
  hosted_zone_id = "Z1"
}
resource "aws_dynamodb_table" "items" {
  name         = "items"
  hash_key     = "id"
  billing_mode = "PAY_PER_REQUEST"
  attribute {
    name         = "id"
    future_zones = split(",", "a,b")
  }
}
resource "aws_future_thing" "new" {
  name = "new"
  tags = { team = "shop" }
}
output "arn" { value = aws_future_thing.new.arn }
`;

  test('may use what the pack lacks, and keeps the measured rules for the rest', async () => {
    const engine = testEngine();
    const applied = await play(
      engine,
      asPlayground(workspace(source('>= 6.999'))),
      'terraform init',
      apply,
      settled,
    );
    expect(outputs(applied).arn).toMatch(/^arn:aws:future:/);
    await play(engine, edit(applied, /future_zones.*/, ''), 'terraform show');
    const changed = edit(edit(applied, '"a,b"', '"c"'), 'bucket     = "data"', 'bucket = "other"');
    const { output } = await engine.run(changed, 'terraform plan -no-color');
    expect(output).toContain('aws_s3_bucket.data must be replaced');
    expect(output).toContain('aws_dynamodb_table.items will be updated in-place');
    expect(output).toContain(
      'aws.future_setting, aws_s3_bucket.hosted_zone_id, aws_s3_bucket.future_mix, aws_dynamodb_table.attribute.type, aws_dynamodb_table.attribute.future_zones, aws_future_thing. The sandbox accepts this unchecked',
    );
  });

  test.each([
    ['>= 6.999', undefined, true],
    ['>= 6.0', '6.999.0', true],
    ['~> 2.70', undefined, true],
    ['>= 6.0', undefined, false],
    ['>= 6.0', '6.1.0', false],
    ['= 5.31.0', undefined, false],
  ])('is what "%s" locked at %s asks for: %s', (constraints, locked, isOther) => {
    expect(choosePack('aws', constraints, locked).isOtherRelease ?? false).toBe(isOther);
  });

  test('is suggested, and not assumed, where the pack meets the constraint', async () => {
    const code =
      'resource "aws_eip" "a" { vpc = true }\nresource "aws_sns_topic" "a" { wholly_new = 1 }\nprovider "helm" {\n  kubernetes {}\n}\ndata "helm_template" "a" {\n  name = "a"\n  chart = "a"\n}';
    const engine = testEngine();
    const own = await engine.run(asPlayground(workspace(code)), 'terraform validate');
    expect(own.exitCode).toBe(1);
    expect(own.output).toContain('has vpc in aws_eip. The constraint "~> 5.0"');
    expect(own.output).toContain('has kubernetes in helm. The constraint "~> 2.0"');
    expect(own.output).toContain("None of the sandbox's versions of aws has wholly_new");
    expect((await engine.run(workspace(code), 'terraform validate')).output).not.toContain('Planlab:');
  });
});

test.each(['aws', 'azurerm', 'google'])(
  "a name shows the form of nine in ten of %s's nested arguments",
  (provider) => {
    const pack = packOf(provider);
    const formOf = (type) =>
      typeof type === 'string' ? 'one' : ['list', 'set'].includes(type[0]) ? 'list' : 'map';
    const hits = new Map<string, boolean>();
    const seen = new Set<Block>();
    function visit({ blocks }: Block) {
      for (const { block } of Object.values(blocks)) {
        if (seen.has(block)) continue;
        seen.add(block);
        for (const [name, { type, optional, required }] of Object.entries(block.attributes))
          if (optional || required)
            hits.set(`${name} ${formOf(type)}`, formOf(argumentType(name)) === formOf(type));
        visit(block);
      }
    }
    for (const type of pack.names('resource')) visit(pack.facts('resource', type)!.block);
    const share = [...hits.values()].filter(Boolean).length / hits.size;
    expect(share).toBeGreaterThan(0.9);
  },
);
