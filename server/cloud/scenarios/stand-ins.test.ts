import { expect, test } from 'vitest';
import { asPlayground, readState } from '../../engine';
import { play, testEngine, workspace } from '../../engine/testing/workspaces';

test('the made-up subnets of one lookup lie in different zones', async () => {
  const code = `data "aws_subnets" "all" {
  tags = { Tier = "private" }
}
data "aws_subnet" "each" {
  for_each = toset(data.aws_subnets.all.ids)
  id       = each.value
}
output "zones" { value = distinct([for one in data.aws_subnet.each : one.availability_zone]) }`;
  const applied = await play(testEngine(), asPlayground(workspace(code)), 'terraform apply -auto-approve');
  expect(readState(applied).outputs.zones.value).toHaveLength(3);
});

test('a made-up parameter has the form that its name suggests', async () => {
  const code = `data "aws_ssm_parameter" "each" {
  for_each = toset(["/prod/vpc/id", "/prod/private_subnet_ids", "audit-account-id", "/prod/motto"])
  name     = each.value
}
output "values" { value = { for name, one in data.aws_ssm_parameter.each : name => one.insecure_value } }`;
  const applied = await play(testEngine(), asPlayground(workspace(code)), 'terraform apply -auto-approve');
  expect(readState(applied).outputs.values.value).toEqual({
    '/prod/vpc/id': expect.stringMatching(/^vpc-\w+$/),
    '/prod/private_subnet_ids': expect.stringMatching(/^(subnet-\w+,?){3}$/),
    'audit-account-id': expect.stringMatching(/^\d{12}$/),
    '/prod/motto': 'stand-in',
  });
});

test('a lookup by a block of its own finds only the object that the block names', async () => {
  const lookup = (name: string) => `data "aws_identitystore_group" "${name}" {
  identity_store_id = aws_identitystore_group.own.identity_store_id
  depends_on        = [aws_identitystore_group.own]
  alternate_identifier {
    unique_attribute {
      attribute_path  = "DisplayName"
      attribute_value = "${name}"
    }
  }
}
output "${name}" { value = data.aws_identitystore_group.${name}.description == "ours" }
`;
  const own = `resource "aws_identitystore_group" "own" {
  identity_store_id = "d-1234567890"
  display_name      = "own"
  description       = "ours"
}
`;
  const start = asPlayground(workspace(own + lookup('own') + lookup('other')));
  const { outputs } = readState(await play(testEngine(), start, 'terraform apply -auto-approve'));
  expect([outputs.own.value, outputs.other.value]).toEqual([true, false]);
});

test("a key that is looked up by its alias has a key's ARN, so a database that uses it settles", async () => {
  const code = `resource "aws_kms_key" "own" {}
resource "aws_kms_alias" "own" {
  name          = "alias/own"
  target_key_id = aws_kms_key.own.id
}
data "aws_kms_key" "own" { key_id = aws_kms_alias.own.arn }
data "aws_kms_key" "managed" { key_id = "alias/aws/rds" }
resource "aws_rds_cluster" "main" {
  engine     = "aurora-mysql"
  kms_key_id = data.aws_kms_key.managed.arn
}
output "isFound" { value = data.aws_kms_key.own.arn == aws_kms_key.own.arn }`;
  const start = asPlayground(workspace(code));
  const applied = await play(
    testEngine(),
    start,
    'terraform apply -auto-approve',
    'terraform plan -detailed-exitcode',
  );
  expect(readState(applied).outputs.isFound.value).toBe(true);
});
