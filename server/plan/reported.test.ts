import { expect, test } from 'vitest';
import { explainPlans, readPlans } from '.';
import type { PlanView } from '../contract';
import { AWS, blamedLine, lostAfterFix, planned, roots } from './testing/real-plans';

// Situations that people have reported, several to a plan so that they stay quick.

const lossAt = ({ losses }: PlanView, address: string) => losses.find((loss) => loss.address === address)!;
const fromText = ({ output }: { output: string }) => explainPlans(readPlans(Buffer.from(output)));
const firstFixes = ({ losses }: PlanView) => [...new Set(losses.map(({ fixes }) => fixes[0].id))];

test('an old value goes back where it was decided, whatever is made of it on the way', async () => {
  const config = (old: boolean) => ({
    'main.tf': `
variable "offices" { default = ["10.1.0.0/16"${old ? '' : ', "10.2.0.0/16"'}] }
variable "order" { default = ${old ? '["a", "b"]' : '["b", "a"]'} }
variable "port" { default = ${old ? 8080 : 9090} }
variable "users" { default = [${old ? '' : '"al", '}"bo", "cy"] }
variable "queues" { default = ["jobs"${old ? ', "mail"' : ''}] }
locals {
  zones = "east,${old ? '' : ' '}west"
  first = ${old ? 1 : 2}
  stage = "${old ? 'live' : 'test'}"
  team  = "${old ? 'Red' : 'Blue'}"
  sizes = { live = "large", test = "small" }
}
resource "terraform_data" "ranges" { triggers_replace = concat(var.offices, ["10.9.0.0/16"]) }
resource "terraform_data" "order" { triggers_replace = var.order }
resource "terraform_data" "script" { triggers_replace = templatefile("start.sh", { port = var.port }) }
resource "terraform_data" "zone" { triggers_replace = element(split(",", local.zones), 1) }
resource "terraform_data" "offset" {
  count            = 2
  triggers_replace = "10.0.\${local.first + count.index}.0/24"
}
resource "terraform_data" "inbox" {
  count            = length(var.users)
  triggers_replace = element(var.users, count.index)
}
resource "terraform_data" "policy" {
  count            = length(var.users)
  triggers_replace = terraform_data.inbox[count.index].id
}
resource "terraform_data" "queue" { for_each = toset(var.queues) }
resource "terraform_data" "chosen" { triggers_replace = local.sizes[local.stage] }
resource "terraform_data" "cased" { triggers_replace = lower("shop-\${local.team}") }
resource "terraform_data" "entry" {
  for_each         = { a = "east", b = "${old ? 'east' : 'north'}" }
  triggers_replace = each.value
}
module "own" {
  source = "./named"
  ${old ? 'suffix = "own"' : ''}
}
module "usual" { source = "./named" }
module "cache" {
  source  = "./cache"
  enabled = ${old}
}`,
    'cache/main.tf': 'variable "enabled" {}\nresource "random_pet" "this" { count = var.enabled ? 1 : 0 }\n',
    'named/main.tf': `variable "suffix" { default = "usual" }
resource "terraform_data" "this" { triggers_replace = var.suffix }
resource "terraform_data" "built" { triggers_replace = "${old ? 'shop' : 'store'}-\${path.module}" }`,
    'start.sh': 'serve --port ${port}\n',
  });
  const result = await planned({ before: config(true), after: config(false) });
  const { view } = result;
  const edited = (name: string) => lossAt(view, name).fixes[0].edits?.map(({ text }) => text);
  expect(edited('terraform_data.ranges')).toEqual(['["10.1.0.0/16"]']);
  expect(edited('terraform_data.script')).toEqual(['8080']);
  expect(edited('terraform_data.zone')).toEqual(['"east,west"']);
  expect(edited('terraform_data.offset[1]')).toEqual(['1']);
  expect(edited('terraform_data.chosen')).toEqual(['"live"']);
  expect(edited('terraform_data.entry["b"]')).toEqual(['"east"']);
  expect(edited('terraform_data.cased')).toEqual(['"red"']);
  expect(edited('module.own.terraform_data.this')).toEqual([expect.stringContaining('suffix = "own"')]);
  expect(edited('module.usual.terraform_data.built')).toEqual(['"shop-${path.module}"']);
  expect(lossAt(view, 'terraform_data.order').summary).toContain('only the order differs');
  expect(blamedLine(result, 'module.cache.random_pet.this[0]')).toBe('enabled = false');
  expect(await lostAfterFix(result, ...firstFixes(view))).toEqual([]);
  // Values that slide are no proof of a list, unless the number of instances changes too.
  for (const less of [result.bare, fromText(result)]) {
    expect(roots(less)).toMatchObject({
      'terraform_data.offset[0]': 'argument_changed at terraform_data.offset[0]',
      'terraform_data.inbox[0]': 'index_shift at terraform_data.inbox[0]',
    });
  }
});

test('a change gets through without the loss', async () => {
  const config = (changed: boolean) => ({
    'main.tf': `${AWS}
locals { encrypted = ${changed} }
resource "aws_db_instance" "orders" {
  identifier          = "orders"
  engine              = "postgres"
  instance_class      = "db.t3.micro"
  allocated_storage   = 20
  username            = "app"
  password            = "not-a-real-one"
  skip_final_snapshot = true
  storage_encrypted   = local.encrypted
}
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags       = { changed = ${changed} }
}
data "aws_vpc" "main" { id = aws_vpc.main.id }
resource "terraform_data" "reader" { triggers_replace = data.aws_vpc.main.cidr_block }
resource "terraform_data" "script" { triggers_replace = file("boot.sh") }
resource "aws_instance" "web" {
  ami                         = "ami-11111111"
  instance_type               = "t3.micro"
  user_data                   = "serve ${changed}"
  user_data_replace_on_change = true
}`,
    'boot.sh': changed ? 'serve\r\n' : 'serve\n',
  });
  const result = await planned({ before: config(false), after: config(true) });
  const through = result.view.losses.map(({ fixes }) => fixes.find(({ goal }) => goal === 'get-through')!);
  const written = JSON.stringify(through);
  expect(written).toMatch(/aws_db_snapshot_copy.*orders2.*storage_encrypted += true.*snapshot_identifier/);
  expect(written).not.toContain('not-a-real-one');
  expect(await lostAfterFix(result, ...through.map(({ id }) => id))).toEqual([]);
});

test('names what the cloud did, a new block and a clash of names, and text owns up to its guesses', async () => {
  const config = (changed: boolean) => `${AWS}
resource "aws_instance" "alias" {
  ami           = "resolve:ssm:/shop/image"
  instance_type = "t3.micro"
  tags          = { Name = "alias" }
}
resource "aws_instance" "stopped" {
  ami                         = "ami-11111111"
  instance_type               = "t3.micro"
  associate_public_ip_address = true
  tags                        = { Name = "stopped" }
}
resource "aws_instance" "disks" {
  ami           = "ami-11111111"
  instance_type = "t3.micro"
  dynamic "ebs_block_device" {
    for_each = ["f"${changed ? ', "g"' : ''}]
    content {
      device_name = "/dev/sd\${ebs_block_device.value}"
      volume_size = 10
    }
  }
}
resource "aws_rds_cluster" "main" {
  cluster_identifier  = "shop"
  engine              = "aurora-postgresql"
  database_name       = "${changed ? 'sales' : 'orders'}"
  skip_final_snapshot = true
  lifecycle { create_before_destroy = true }
}
data "local_file" "zones" { filename = "zones.txt" }
resource "terraform_data" "placed" { triggers_replace = data.local_file.zones.id }`;
  const result = await planned({
    before: { 'main.tf': config(false), 'zones.txt': 'a' },
    after: { 'main.tf': config(true), 'zones.txt': 'b' },
    outside: [
      { update: { type: 'aws_instance', where: { tags: { Name: 'alias' } } }, set: { ami: 'ami-22222222' } },
      {
        update: { type: 'aws_instance', where: { tags: { Name: 'stopped' } } },
        set: { associate_public_ip_address: false, instance_state: 'stopped' },
      },
    ],
  });
  const { view } = result;
  expect(lossAt(view, 'aws_instance.alias').summary).toContain('recurs on every apply');
  expect(lossAt(view, 'aws_instance.disks').summary).toContain('`ebs_block_device` gains an entry');
  expect(lossAt(view, 'aws_rds_cluster.main').summary).toContain('`cluster_identifier` is unchanged');
  const text = fromText(result);
  expect(roots(text)).toEqual(roots(view));
  for (const address of ['aws_instance.stopped', 'terraform_data.placed']) {
    expect(lossAt(text, address).cause).toContain('probably');
    expect(lossAt(view, address).cause).not.toContain('probably');
  }
});
