import { beforeAll, describe, expect, it } from 'vitest';
import { applyCloudChange } from '../cloud';
import { asPlayground, emptySnapshot, inventory, readState, stateWasEdited } from '../engine';
import { play, withFiles } from '../engine/testing/workspaces';
import { countChanges, parsePlanJson } from '../plan';
import { AWS, planned, planOf } from '../plan/testing/real-plans';
import { edited, engine, everythingIn, rehearsed } from './testing/rehearsed';

const counts = async (...run: Parameters<typeof planOf>) => countChanges((await planOf(...run)).plan);

describe('a plan with every kind of object', () => {
  const before = `${AWS}
variable "size" { default = 10 }
module "queue" {
  source   = "./queue"
  for_each = toset(["a.b"])
}
resource "aws_ebs_volume" "old" {
  availability_zone = "eu-west-1a"
  size              = var.size
}
resource "aws_sns_topic" "gone" { name = "gone" }
resource "aws_sns_topic" "adopted" { name = "adopted" }
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  lifecycle { create_before_destroy = true }
}
resource "google_pubsub_topic" "events" {
  name   = "events"
  labels = { team = "shop" }
}
resource "random_pet" "name" { keepers = { size = var.size } }
resource "local_file" "note" {
  filename = "out/note.txt"
  content  = "hello"
}
resource "terraform_data" "typed" {
  input            = { ids = tolist(["x"]), big = 12345678901234567890123 }
  triggers_replace = [toset(["b", "a"]), tomap({ k = 1 })]
}
resource "null_resource" "marker" { triggers = { a = "b" } }
`;
  const after = `${before.replace('"old"', '"data"').replace('"null_resource" "marker" { triggers', '"terraform_data" "marker" { triggers_replace')}
moved {
  from = aws_ebs_volume.old
  to   = aws_ebs_volume.data
}
moved {
  from = null_resource.marker
  to   = terraform_data.marker
}
import {
  to = aws_sns_topic.adopted
  id = "adopted"
}
`;
  let real: Awaited<ReturnType<typeof planOf>>;
  let rehearsal: Awaited<ReturnType<typeof rehearsed>>;

  beforeAll(async () => {
    const files = { 'main.tf': before, 'queue/main.tf': 'resource "aws_sqs_queue" "this" { name = "jobs" }' };
    const applied = await play(
      engine,
      withFiles(emptySnapshot('real'), files),
      'terraform init',
      'terraform apply -auto-approve',
      'terraform state rm aws_sns_topic.adopted',
      'terraform taint google_pubsub_topic.events',
    );
    const cloud = [
      { delete: { type: 'aws_sns_topic', where: { name: 'gone' } } },
      { update: { type: 'aws_sqs_queue' }, set: { delay_seconds: 9 } },
      { fail_next_create: { type: 'aws_vpc', partial: true } },
    ].reduce((start, change) => applyCloudChange(start, change), applied.cloud);
    // The new VPC fails part way, which leaves the old one deposed.
    const failed = await engine.run(
      { ...applied, cloud },
      'terraform apply -auto-approve -replace=aws_vpc.main -target=aws_vpc.main',
    );
    real = await planOf(
      withFiles(failed.snapshot, { 'main.tf': after }),
      '-var size=20 -replace=terraform_data.typed',
    );
    rehearsal = await rehearsed(real);
  });

  it('plans the same, with the same drift', async () => {
    expect(real.plan.resource_changes.some(({ deposed }) => deposed)).toBe(true);
    expect(rehearsal.report).toMatchObject({
      same: true,
      differences: [],
      adjustments: [],
      flags: ['-replace=terraform_data.typed'],
    });
    const { plan } = await planOf(rehearsal.snapshot);
    const drifted = ({ resource_drift: drift }: typeof plan) =>
      drift.map(({ address, change }) => `${address} ${change.actions.join()}`);
    expect(drifted(plan)).toEqual(drifted(real.plan));
    expect(drifted(plan)).toHaveLength(2);
    expect(plan.resource_changes.find(({ name }) => name === 'typed')?.change.actions).toEqual(['no-op']);
  });

  it('can be applied, and then knows what it lost', async () => {
    const applied = await play(engine, rehearsal.snapshot, 'terraform apply -auto-approve');
    expect(stateWasEdited(applied)).toBe(false);
    const lost = inventory(applied).filter(({ status }) => status === 'destroyed');
    expect(lost.map(({ type }) => type).sort()).toEqual([
      'aws_vpc',
      'aws_vpc',
      'google_pubsub_topic',
      'random_pet',
    ]);
  });

  it('reports code that has been edited since, and does not explain it away', async () => {
    const files = edited(
      edited(real.snapshot.files, 'queue/main.tf', '"jobs"', '"tasks"'),
      'main.tf',
      'size              = var.size',
      'size = var.size / 2',
    );
    const { report } = await rehearsed(real, { files });
    expect(report.same).toBe(false);
    expect(report.differences).toEqual([
      expect.objectContaining({
        address: 'aws_ebs_volume.data',
        reason: expect.stringContaining('`size` is `10` here, and `20` in the original'),
      }),
      {
        address: 'module.queue["a.b"].aws_sqs_queue.this',
        original: 'update',
        rehearsal: 'replace, forced by `name`, reason `replace_because_cannot_update`',
        reason: 'The code is not the code that made the plan: it differs in `name`.',
      },
    ]);
  });
});

describe('secrets', () => {
  const secrets = ['Tr0ub4dor&3', 'correct horse', 'written-in-code-77', 'other-env-42'];
  let real: Awaited<ReturnType<typeof planned>>;

  beforeAll(async () => {
    real = await planned({
      before: {
        'terraform.tfvars': 'same    = "Tr0ub4dor&3"\nchanged = "correct horse"\n',
        'staging.tfvars': 'same = "other-env-42"\n',
        'main.tf': `${AWS}
variable "same" { sensitive = true }
variable "changed" { sensitive = true }
resource "aws_ssm_parameter" "p" {
  for_each = toset(["hash", "url", "changed"])
  name     = each.key
  type     = "SecureString"
  value    = { hash = sha256(var.same), url = "db://me:\${urlencode(var.same)}@x", changed = var.changed }[each.key]
}
resource "aws_ssm_parameter" "literal" {
  name  = "literal"
  type  = "SecureString"
  value = "written-in-code-77"
}
resource "tls_private_key" "key" { algorithm = "ECDSA" }
resource "tls_cert_request" "csr" { private_key_pem = tls_private_key.key.private_key_pem }
resource "terraform_data" "copy" {
  input            = var.same
  triggers_replace = { hash = md5(var.same) }
}
resource "null_resource" "after" { triggers = { id = terraform_data.copy.id, hash = sha1(var.same) } }
`,
      },
      after: ['correct horse', 'battery staple'],
    });
  });

  it('are replaced everywhere, which neither makes nor hides a change', async () => {
    const { snapshot, report } = await rehearsed(real);
    expect(report).toMatchObject({ same: true, summary: 'Plan: 0 to add, 1 to change, 0 to destroy.' });
    const key = readState(real.snapshot).instances.find(({ type }) => type === 'tls_private_key');
    const keyLine = String(key?.attributes.private_key_pem).split('\n')[1]!;
    const held = everythingIn(snapshot);
    expect([...secrets, 'battery staple', keyLine].filter((secret) => held.includes(secret))).toEqual([]);

    // A later change to a secret still shows, in every value that is made from it.
    expect(await counts(snapshot, '-var same=new')).toMatchObject({ update: 3, replace: 2 });
    await play(engine, snapshot, 'terraform apply -auto-approve -replace=tls_cert_request.csr');
  });

  it('are kept when that is asked for', async () => {
    const { snapshot, report } = await rehearsed(real, { keepSecrets: true });
    expect(report.same).toBe(true);
    expect(secrets.filter((secret) => everythingIn(snapshot).includes(secret))).toEqual(secrets);
  });

  it('are replaced in a state file too, which plans as its code would', async () => {
    const { snapshot, report } = await rehearsed(real, {
      original: real.snapshot.files.get('terraform.tfstate'),
    });
    expect(report).toMatchObject({ source: 'state', summary: 'Plan: 0 to add, 1 to change, 0 to destroy.' });
    expect(secrets.filter((secret) => everythingIn(snapshot).includes(secret))).toEqual([]);
  });
});

describe('how the plan was made', () => {
  const before = `${AWS}resource "aws_sns_topic" "a" { name = "a-1" }\nresource "aws_sns_topic" "b" { name = "b-1" }\n`;

  it.each([['-target=aws_sns_topic.a'], ['-destroy']])('is inferred for %s', async (flags) => {
    const { report } = await rehearsed(await planned({ before, after: ['-1', '-2'], flags }));
    expect(report).toMatchObject({ same: true, flags: [flags] });
  });

  it('may have ended in an error, which is then rehearsed too', async () => {
    const guarded = `${before.replace('{ name = "a-1" }', '{\n name = "a-1"\n lifecycle { prevent_destroy = true }\n}')}
resource "terraform_data" "typed" { input = tolist(["x"]) }`;
    const { report } = await rehearsed(await planned({ before: guarded, after: ['-1', '-2'] }));
    expect(report).toMatchObject({
      same: true,
      error: expect.stringContaining('Instance cannot be destroyed'),
    });
  });

  it('includes the Terraform workspace and the answer of a remote state', async () => {
    const main = `${AWS}
data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "net.tfstate" }
}
resource "aws_sns_topic" "a" { name = "\${terraform.workspace}-\${data.terraform_remote_state.net.outputs.name}" }`;
    const remote = '{"version":4,"outputs":{"name":{"value":"core","type":"string"}}}';
    const start = withFiles(emptySnapshot('real'), { 'main.tf': main, 'net.tfstate': remote });
    const real = await planOf(
      await play(
        engine,
        start,
        'terraform init',
        'terraform workspace new prod',
        'terraform apply -auto-approve',
      ),
    );
    const files = new Map([['main.tf', Buffer.from(main.replace('"local"', '"s3"'))]]);
    const { snapshot, report } = await rehearsed(real, { files });
    expect(report).toMatchObject({ same: true, summary: 'Plan: 0 to add, 0 to change, 0 to destroy.' });
    expect(snapshot.files.has('terraform.tfstate.d/prod/terraform.tfstate')).toBe(true);
  });

  it('includes the certificate that a URL gave', async () => {
    const main = (lookup: string) => `
resource "tls_private_key" "k" { algorithm = "ED25519" }
resource "tls_self_signed_cert" "c" {
  private_key_pem       = tls_private_key.k.private_key_pem
  validity_period_hours = 100
  allowed_uses          = []
}
data "tls_certificate" "issuer" { ${lookup} }
resource "terraform_data" "trust" { triggers_replace = data.tls_certificate.issuer.certificates[0].sha1_fingerprint }`;
    const real = await planned({ before: main('content = tls_self_signed_cert.c.cert_pem') });
    const json = real.json.replaceAll('"url":null', '"url":"https://issuer.invalid"');
    const files = new Map([['main.tf', Buffer.from(main('url = "https://issuer.invalid"'))]]);
    expect((await rehearsed({ ...real, json }, { files })).report).toMatchObject({
      same: true,
      differences: [],
    });
  });

  it('may be with OpenTofu, an older provider and one that is not here', async () => {
    const main = (name: string, type: string) => `${AWS}
terraform {
  required_providers { ${name} = { source = "${name === 'acme' ? 'example/acme' : 'hashicorp/random'}" } }
}
resource "aws_sns_topic" "a" { name = "a" }
resource "${type}" "b" { prefix = "one" }`;
    const real = await planned({
      before: {
        'main.tf': main('random', 'random_pet'),
        'pin_override.tf': 'terraform {\n required_providers { aws = { version = "~> 4.0" } }\n}',
      },
      after: ['one', 'two'],
    });
    const json = real.json
      .replaceAll('registry.terraform.io/hashicorp/random', 'registry.terraform.io/example/acme')
      .replaceAll('random', 'acme')
      .replaceAll('registry.terraform.io', 'registry.opentofu.org');
    const files = new Map([['main.tf', Buffer.from(main('acme', 'acme_pet').replace('one', 'two'))]]);
    const { report } = await rehearsed({ ...real, json }, { files });
    expect(countChanges(parsePlanJson(json)).replace).toBe(1);
    expect(report).toMatchObject({
      same: true,
      adjustments: ['A change to `prefix` replaces `acme_pet.b`.'],
    });
    expect(report.notices.join()).toContain('answers as 4.67.0');
  });
});

it('rehearses a plan of a later release, with the arguments that the pack lacks', async () => {
  const code = `terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = ">= 6.999" }
  }
}
resource "aws_sqs_queue" "jobs" {
  name        = "jobs"
  future_size = 3
  future_rule { level = "high" }
}
resource "aws_sns_topic" "news" { name = "news" }`;
  const start = asPlayground(withFiles(emptySnapshot('later'), { 'main.tf': code }));
  const applied = await play(engine, start, 'terraform init', 'terraform apply -auto-approve');
  const real = await planOf(withFiles(applied, { 'main.tf': code.replace('"news" }', '"other" }') }));
  const { snapshot } = await rehearsed(real);
  expect(await counts(snapshot)).toEqual(countChanges(real.plan));
  await play(engine, snapshot, 'terraform show');
});
