import { expect, test } from 'vitest';
import type { PlanView } from '../../contract';
import { AWS, lostAfterFix, planned, roots } from '../testing/real-plans';

const lossAt = ({ losses }: PlanView, address: string) => losses.find((loss) => loss.address === address)!;
const fixOf = (view: PlanView, address: string, id: string) =>
  lossAt(view, address).fixes.find((fix) => fix.id.startsWith(id));

test("an old value goes back into the caller's argument, and not into the module that others share", async () => {
  const result = await planned({
    before: {
      'main.tf': ['orders', 'users']
        .map((name, i) => `module "m${i}" {\n  source = "./store"\n  name = "${name}"\n}\n`)
        .join(''),
      'store/main.tf':
        'variable "name" {}\nresource "terraform_data" "this" { triggers_replace = "shop-${var.name}-files" }\n',
    },
    after: ['orders', 'invoices'],
  });
  expect(fixOf(result.view, 'module.m0.terraform_data.this', 'revert')?.edits).toMatchObject([
    { file: 'main.tf', text: '"orders"' },
  ]);
  expect(await lostAfterFix(result, 'revert')).toEqual([]);
});

test('a value that another object relies on is left alone', async () => {
  const result = await planned({
    before: `
locals {
  east = "east"
  west = "west"
}
resource "terraform_data" "moves" { triggers_replace = local.east }
resource "terraform_data" "stays" { triggers_replace = local.west }`,
    after: ['= local.east', '= local.west'],
  });
  expect(await lostAfterFix(result, 'revert')).toEqual([]);
});

test('a forgotten variable file is named, and no edit is offered', async () => {
  const { view } = await planned({
    before: {
      'main.tf':
        'variable "env" { default = "dev" }\nresource "terraform_data" "db" { triggers_replace = "shop-${var.env}" }\n',
      'live.tfvars': 'env = "live"\n',
      'test.tfvars': 'env = "test"\n',
    },
    commands: ['terraform apply -auto-approve -var-file=live.tfvars'],
  });
  expect(view.losses[0].fixes).toMatchObject([{ snippet: 'terraform plan -var-file=live.tfvars' }]);
  expect(view.losses[0].fixes[0].edits).toBeUndefined();
});

test("an edit to one environment's file is not taken for the use of another's", async () => {
  const result = await planned({
    before: {
      'main.tf': `
variable "env" {}
variable "zone" {}
resource "terraform_data" "db" {
  input            = var.env
  triggers_replace = var.zone
}`,
      'terraform.tfvars': 'env = "live"\nzone = "east"\n',
      'test.tfvars': 'zone = "east"\nenv = "test"\n',
    },
    after: ['"live"\nzone = "east"', '"live"\nzone = "west"'],
  });
  expect(result.view.losses[0].fixes[0].edits).toMatchObject([{ file: 'terraform.tfvars', text: '"east"' }]);
});

test('tells templates, inherited order, offsets, swapped keys and swapped types for what they are', async () => {
  const config = (offset: number, key: string, seed: string) => `
resource "local_file" "motd" {
  filename = "motd.txt"
  content  = file("\${path.module}/motd.in")
}
resource "terraform_data" "release" {
  triggers_replace = local_file.motd.id
  lifecycle { create_before_destroy = true }
}
resource "terraform_data" "range" {
  count            = 2
  triggers_replace = cidrsubnet("10.0.0.0/16", 8, ${offset} + count.index)
}
resource "null_resource" "keyed" { for_each = toset(["${key}"]) }
resource "${seed}" "seed" {}`;
  const { view } = await planned({
    before: { 'main.tf': config(2, 'a', 'null_resource'), 'motd.in': 'hello\n' },
    after: { 'main.tf': config(1, 'b', 'terraform_data'), 'motd.in': 'hello\r\n' },
  });
  expect(roots(view)).toMatchObject({
    'terraform_data.range[1]': 'argument_changed at terraform_data.range[1]',
    'null_resource.keyed["a"]': 'removed at null_resource.keyed["a"]',
    'null_resource.seed': 'address_changed at null_resource.seed',
  });
  const { summary, fixes } = lossAt(view, 'local_file.motd');
  expect(summary).toMatch(
    /inherits `create_before_destroy` from `terraform_data.release`.*`filename` is unchanged/,
  );
  expect(fixes.map(({ title }) => title)).toEqual([
    'Restore the line endings of `motd.in`',
    expect.stringContaining('`replace()`'),
    expect.stringMatching(/^Ignore/),
  ]);
});

test('offers a way through that keeps the data, and writes no id', async () => {
  const { view } = await planned({
    before: `${AWS}
resource "aws_ebs_volume" "data" {
  availability_zone = "eu-west-1a"
  size              = 10
  encrypted         = false
}
resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
resource "aws_subnet" "all" {
  count      = false ? 2 : 1
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.\${count.index}.0/24"
}
resource "terraform_data" "app" { triggers_replace = sort(aws_subnet.all[*].id)[0] }`,
    after: ['false', 'true'],
  });
  expect(fixOf(view, 'aws_ebs_volume.data', 'keep-data')?.title).toContain('take a snapshot');
  expect(fixOf(view, 'aws_ebs_volume.data', 'ignore')?.cost).toContain('stays unencrypted');
  expect(lossAt(view, 'terraform_data.app').summary).toContain(
    '`sort()` of a collection with one unknown item',
  );
  expect(JSON.stringify(lossAt(view, 'terraform_data.app').fixes)).not.toContain('subnet-');
});
