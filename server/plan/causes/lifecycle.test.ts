import { describe, expect, test } from 'vitest';
import { AWS, blamedLine, expectRoots, lostAfterFix, planned } from '../testing/real-plans';

test('requested follows one rotated key to its request, and no further', async () => {
  const key = 'tls_private_key.site["b.example"]';
  const result = await planned({
    before: `
resource "tls_private_key" "site" {
  for_each  = toset(["a.example", "b.example"])
  algorithm = "ED25519"
}
resource "tls_cert_request" "site" {
  for_each        = tls_private_key.site
  private_key_pem = each.value.private_key_pem
}`,
    flags: `-replace='${key}'`,
  });
  expectRoots(result, {
    [key]: `requested at ${key}`,
    'tls_cert_request.site["b.example"]': `requested at ${key}`,
  });
  expect(JSON.stringify([result.view, result.bare])).not.toContain('PRIVATE KEY');
  for (const { graph } of [result.view, result.bare]) {
    expect(graph.edges).toEqual([
      { from: 'tls_private_key.site["a.example"]', to: 'tls_cert_request.site["a.example"]', cascade: false },
      { from: key, to: 'tls_cert_request.site["b.example"]', cascade: true },
    ]);
  }
});

const pair =
  'resource "terraform_data" "db" {}\nresource "terraform_data" "app" { triggers_replace = terraform_data.db.id }\n';

test('requested covers a destroy plan', async () => {
  expectRoots(await planned({ before: pair, flags: '-destroy' }), {
    'terraform_data.app': 'requested at terraform_data.app',
    'terraform_data.db': 'requested at terraform_data.db',
  });
});

test('a destroy plan is the cause even with -target, and whatever the code now says', async () => {
  const result = await planned({
    before: `${pair}resource "terraform_data" "other" {}`,
    after: ['"app" {', '"renamed" {'],
    flags: '-destroy -target=terraform_data.app',
  });
  expectRoots(result, { 'terraform_data.app': 'requested at terraform_data.app' });
});

test('tainted reaches what depends on the object', async () => {
  const result = await planned({ before: pair, commands: ['terraform taint terraform_data.db'] });
  const root = 'tainted at terraform_data.db';
  expectRoots(result, { 'terraform_data.app': root, 'terraform_data.db': root });
  expect(result.bare.losses[0].fixes[0].snippet).toBe('terraform untaint terraform_data.db');
});

test('triggered names the trigger, even one that is only updated', async () => {
  const result = await planned({
    before: `
resource "terraform_data" "release" { input = "one" }
resource "terraform_data" "aside" { input = "one" }
resource "terraform_data" "app" {
  input = terraform_data.aside.id
  lifecycle {
    replace_triggered_by = [terraform_data.release]
  }
}`,
    after: ['one', 'two'],
  });
  expectRoots(result, { 'terraform_data.app': 'triggered at terraform_data.release' });
  expect(blamedLine(result)).toContain('replace_triggered_by');
  expect(await lostAfterFix(result, 'untrigger')).toEqual([]);
});

describe('deferred_read', () => {
  const before = {
    'main.tf': `${AWS}
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags       = { Name = "main" }
}
resource "terraform_data" "ready" { triggers_replace = aws_vpc.main.id }
module "app" {
  source     = "./app"
  depends_on = [terraform_data.ready]
}`,
    'app/main.tf': `
data "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
resource "aws_subnet" "app" {
  vpc_id     = data.aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
}`,
  };

  test('goes through depends_on to a tag that was changed outside Terraform', async () => {
    const result = await planned({
      before,
      outside: [
        {
          update: { type: 'aws_vpc', where: { cidr_block: '10.0.0.0/16' } },
          set: { tags: { Owner: 'platform' } },
        },
      ],
    });
    expectRoots(result, { 'module.app.aws_subnet.app': 'deferred_read at aws_vpc.main' });
    expect(result.bare.losses[0].summary).toMatch(
      /`vpc_id` is unknown.*`module.app`, has `depends_on`.*`tags`.*outside Terraform/,
    );
    expect(blamedLine(result)).toBe('depends_on = [terraform_data.ready]');
    expect(await lostAfterFix(result, 'drop-depends-on')).toEqual([]);
  });

  test('needs no depends_on where the data source refers to the changing object', async () => {
    const result = await planned({
      before: `${AWS}
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags       = { Name = "one" }
}
data "aws_vpc" "main" { cidr_block = aws_vpc.main.cidr_block }
resource "terraform_data" "app" { triggers_replace = data.aws_vpc.main.id }`,
      after: ['"one"', '"two"'],
    });
    expectRoots(result, { 'terraform_data.app': 'deferred_read at aws_vpc.main' });
  });
});

test('a plan that prevent_destroy stops is explained, with a warning', async () => {
  const result = await planned({
    before:
      'resource "terraform_data" "db" {\n  triggers_replace = "one"\n  lifecycle {\n    prevent_destroy = true\n  }\n}',
    after: ['one', 'two'],
  });
  expectRoots(result, { 'terraform_data.db': 'argument_changed at terraform_data.db' });
  expect(result.view.warnings).toEqual([expect.stringContaining('stopped with an error')]);
  expect(await lostAfterFix(result, 'ignore')).toEqual([]);
});
