import { describe, expect, test } from 'vitest';
import { AWS, blamedLine, expectRoots, lostAfterFix, planned, roots } from '../testing/real-plans';

const network = `${AWS}
variable "range" {
  default = "10.0.0.0/16"
}
resource "aws_vpc" "main" {
  cidr_block = var.range
}
resource "aws_subnet" "app" {
  vpc_id     = aws_vpc.main.id
  cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 8, 1)
}
`;

describe('argument_changed', () => {
  test('is blamed on the line that holds the value, and can be reverted or ignored', async () => {
    const result = await planned({ before: network, after: ['10.0.0.0/16', '10.9.0.0/16'] });
    const root = 'argument_changed at aws_vpc.main';
    expectRoots(result, { 'aws_subnet.app': root, 'aws_vpc.main': root });
    expect(result.view.counts).toMatchObject({ add: 2, destroy: 2, replace: 2, create: 0, delete: 0 });
    expect(blamedLine(result)).toBe('default = "10.9.0.0/16"');
    expect(result.view.losses[0].summary).toContain('from `"10.0.0.0/16"` to `"10.9.0.0/16"`');
    expect(await lostAfterFix(result, 'revert')).toEqual([]);
    expect(await lostAfterFix(result, 'ignore')).toEqual([]);
  });

  describe('in a template', () => {
    const before = `
variable "project" {
  default = "shop"
}
variable "region" {
  default = "west"
}
locals {
  names = { for key in ["web"] : key => "\${var.project}-db" }
}
resource "terraform_data" "db" {
  for_each         = toset(["web"])
  triggers_replace = local.names[each.key]
}`;
    const template = 'names = {';

    test.each([
      ['a key that is added to it', '-db"', '-db${key}"', template],
      ['a variable that is added to it', '-db"', '-db-${var.region}"', template],
      ['a variable that it had already', '"shop"', '"store"', 'default = "store"'],
    ])('blames the edit that brings in %s', async (_, from, to, line) => {
      expect(blamedLine(await planned({ before, after: [from, to] }))).toContain(line);
    });
  });

  test('is followed through a local, a module input and a module output to the one instance', async () => {
    const result = await planned({
      before: {
        'main.tf': `
variable "sizes" { default = { a = "1", b = "2", c = "3" } }
resource "terraform_data" "disk" {
  for_each         = var.sizes
  triggers_replace = each.value
}
locals {
  disks = { for name, disk in terraform_data.disk : name => disk.id }
}
module "server" {
  source   = "./server"
  for_each = var.sizes
  disk     = local.disks[each.key]
}
resource "terraform_data" "dns" {
  for_each         = var.sizes
  triggers_replace = "to-\${module.server[each.key].id}"
}`,
        'server/main.tf': `
variable "disk" {}
resource "terraform_data" "vm" { triggers_replace = var.disk }
output "id" { value = terraform_data.vm.id }`,
      },
      after: ['b = "2", c = "3"', 'b = "20", c = "30"'],
    });
    expectRoots(
      result,
      Object.fromEntries(
        ['b', 'c'].flatMap((key) =>
          [
            `terraform_data.disk["${key}"]`,
            `terraform_data.dns["${key}"]`,
            `module.server["${key}"].terraform_data.vm`,
          ].map((address) => [address, `argument_changed at terraform_data.disk["${key}"]`]),
        ),
      ),
    );
    const { chain } = result.view.losses.find(({ address }) => address === 'terraform_data.dns["c"]')!;
    expect(chain.map(({ address }) => address)).toEqual([
      'terraform_data.dns["c"]',
      'module.server["c"].id',
      'module.server["c"].terraform_data.vm',
      'module.server["c"].var.disk',
      'local.disks',
      'terraform_data.disk["c"]',
      'var.sizes',
    ]);
    const into = result.view.graph.edges.filter(({ to }) => to === 'module.server["a"].terraform_data.vm');
    expect(into).toMatchObject([{ from: 'terraform_data.disk["a"]', cascade: false }]);
  });

  test('starts at an object that is only updated', async () => {
    const result = await planned({
      before: `
resource "terraform_data" "version" { input = "one" }
resource "terraform_data" "job" { triggers_replace = terraform_data.version.output }`,
      after: ['one', 'two'],
    });
    expectRoots(result, { 'terraform_data.job': 'argument_changed at terraform_data.version' });
  });

  test('does not blame an unrelated change upstream for an edit', async () => {
    const result = await planned({
      before: `
resource "terraform_data" "base" { input = { name = "base", note = "one" } }
resource "terraform_data" "job" { triggers_replace = "\${terraform_data.base.input.name}-one" }`,
      after: ['one', 'two'],
    });
    expect(roots(result.view)).toEqual({ 'terraform_data.job': 'argument_changed at terraform_data.job' });
    expect(roots(result.bare)).toEqual(roots(result.view));
  });

  test('names a reference to an object that is new', async () => {
    const old =
      'resource "terraform_data" "old" {}\nresource "terraform_data" "job" { triggers_replace = terraform_data.old.id }\n';
    const after = `${old.replace('old.id', 'new.id')}resource "terraform_data" "new" {}`;
    const result = await planned({ before: old, after });
    expectRoots(result, { 'terraform_data.job': 'argument_changed at terraform_data.job' });
    expect(await lostAfterFix(result, 'revert')).toEqual([]);
  });

  test('points out a value that the cloud keeps under another argument', async () => {
    const { bare } = await planned({
      before: `${network}
data "aws_ami" "linux" {
  most_recent = true
  owners      = ["amazon"]
}
resource "aws_security_group" "web" { vpc_id = aws_vpc.main.id }
resource "aws_instance" "web" {
  ami             = data.aws_ami.linux.id
  instance_type   = "t3.micro"
  subnet_id       = aws_subnet.app.id
  security_groups = [aws_security_group.web.id]
}`,
    });
    expect(bare.losses[0].summary).toContain('already has that value, but as `vpc_security_group_ids`');
  });

  test('points out line endings, and edits a file with a BOM and CRLF', async () => {
    const result = await planned({
      before: '\uFEFF# é😀\r\nresource "terraform_data" "boot" {\r\n  triggers_replace = "a\\nb"\r\n}\r\n',
      after: ['a\\nb', 'a\\r\\nb'],
    });
    expect(result.bare.losses[0].summary).toContain('only the line endings differ');
    expect(await lostAfterFix(result, 'revert')).toEqual([]);
    expect(await lostAfterFix(result, 'ignore')).toEqual([]);
  });
});

describe('volatile_value', () => {
  test('finds impure functions, directly and through a local', async () => {
    const result = await planned({
      before: `
locals {
  stamp = timestamp()
}
resource "terraform_data" "direct" { triggers_replace = uuid() }
resource "terraform_data" "local" { triggers_replace = "at-\${local.stamp}" }
resource "terraform_data" "after" { triggers_replace = terraform_data.direct.id }`,
    });
    expectRoots(result, {
      'terraform_data.after': 'volatile_value at terraform_data.direct',
      'terraform_data.direct': 'volatile_value at terraform_data.direct',
      'terraform_data.local': 'volatile_value at terraform_data.local',
    });
    expect(blamedLine(result, 'terraform_data.local')).toBe('stamp = timestamp()');
    expect(await lostAfterFix(result, 'ignore:terraform_data.direct')).toEqual(['terraform_data.local']);
  });

  test('finds a lookup that now gives another answer', async () => {
    const result = await planned({
      before: {
        'image.txt': 'image-1',
        'main.tf': `
data "local_file" "image" { filename = "image.txt" }
resource "terraform_data" "server" { triggers_replace = data.local_file.image.content }`,
      },
      after: ['image-1', 'image-2'],
    });
    expectRoots(result, { 'terraform_data.server': 'volatile_value at data.local_file.image' });
  });
});

describe('drift', () => {
  test('is an immutable value that was changed outside', async () => {
    const result = await planned({
      before: `${AWS}resource "aws_security_group" "web" {\n  name        = "web"\n  description = "ours"\n}\n`,
      outside: [
        {
          update: { type: 'aws_security_group', where: { name: 'web' } },
          set: { description: 'theirs' },
          contents: [{ count: 3, what: 'rules' }],
        },
      ],
    });
    expectRoots(result, { 'aws_security_group.web': 'drift at aws_security_group.web' });
    expect(result.view.drift[0].diffs).toMatchObject([
      { path: 'description', before: '"ours"', after: '"theirs"' },
    ]);
    expect(result.view.losses[0].contents).toEqual([{ count: 3, what: 'rules' }]);
    expect(await lostAfterFix(result, 'adopt')).toEqual([]);
  });

  test('is an upstream object that was deleted outside', async () => {
    const result = await planned({
      before: `${AWS}
resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
resource "terraform_data" "peer" { triggers_replace = aws_vpc.main.id }`,
      outside: [{ delete: { type: 'aws_vpc', where: { cidr_block: '10.0.0.0/16' } } }],
    });
    expectRoots(result, { 'terraform_data.peer': 'drift at aws_vpc.main' });
  });
});

test('import_mismatch is an import whose configuration differs', async () => {
  const result = await planned({
    before: 'resource "random_id" "other" { byte_length = 1 }',
    after: {
      'port.tf': `
import {
  to = random_integer.port
  id = "15,10,20"
}
resource "random_integer" "port" {
  min = 10
  max = 99
}`,
    },
  });
  expectRoots(result, { 'random_integer.port': 'import_mismatch at random_integer.port' });
  expect(await lostAfterFix(result, 'adopt')).toEqual([]);
});

test('unknown admits that a local cannot be followed without source', async () => {
  const result = await planned({
    before:
      'locals {\n  token = md5(uuid())\n}\nresource "terraform_data" "job" { triggers_replace = local.token }',
  });
  expect(roots(result.view)).toEqual({ 'terraform_data.job': 'volatile_value at terraform_data.job' });
  expect(roots(result.bare)).toEqual({ 'terraform_data.job': 'unknown at terraform_data.job' });
  expect(result.bare.losses[0].summary).toContain('`local.token`');
});
