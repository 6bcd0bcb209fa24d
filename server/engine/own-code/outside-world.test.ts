import { expect, test } from 'vitest';
import { asPlayground, readState } from '..';
import { localExec, play, testEngine, toolchain, withFiles, workspace } from '../testing/workspaces';
import { findStandIns } from './outside-world';
import { ownAddressAnswer } from './own-address';

const source = `
data "tls_certificate" "issuer" {
  url          = "https://127.0.0.1:1/id"
  verify_chain = false
}
resource "terraform_data" "server" {
  input = data.tls_certificate.issuer.certificates[0].sha1_fingerprint
  connection {
    host = "127.0.0.1"
    port = 1
  }
  provisioner "remote-exec" {
    inline = ["uptime"]
  }
  provisioner "local-exec" {
    command = "curl --no-such-flag"
  }
  provisioner "local-exec" {
    command = format("curl %s", "--nor-this-one")
  }
  provisioner "local-exec" {
    command = <<-EOT
      echo \${self.input} \${basename(path.cwd)} > note.txt
    EOT
  }
}`;

test("a playground stands in for what needs a network, says so, and runs the resource's other provisioners", async () => {
  const engine = testEngine();
  const start = asPlayground(workspace('', { 'envs/dev/main.tf': source }));
  const ready = await play(engine, start, 'terraform -chdir=envs/dev init');
  const { output, exitCode, snapshot } = await engine.run(
    ready,
    'terraform -chdir=envs/dev apply -auto-approve',
  );
  expect(exitCode, output).toBe(0);
  expect(output).toContain(
    'data.tls_certificate.issuer: this lookup needs a network, so it returns a stand-in',
  );
  expect(output).toContain('terraform_data.server: a provisioner that logs in to a machine is skipped');
  expect(output).toContain('terraform_data.server: a local-exec command seems to need a network');
  expect(String(snapshot.files.get('envs/dev/note.txt'))).toMatch(/^[\da-f]{40} dev\n$/);
  expect([...snapshot.files.keys()].filter((name) => name.includes('override'))).toEqual([]);
  await play(engine, snapshot, 'terraform -chdir=envs/dev plan -detailed-exitcode');
});

test('any other failing command still stops the apply, and a lab gets no stand-in', async () => {
  const engine = testEngine();
  const failing = asPlayground(workspace(source.replace('curl --no-such-flag', 'echo curl && false')));
  const apply = await engine.run(
    await play(engine, failing, 'terraform init'),
    'terraform apply -auto-approve',
  );
  expect(apply.output).toContain('local-exec provisioner error');
  const lab = await engine.run(await play(engine, workspace(source), 'terraform init'), 'terraform plan');
  expect(lab.exitCode).toBe(1);
  expect(lab.output).not.toContain('stand-in');
});

test.runIf(process.platform === 'linux')(
  'a built file keeps its time from run to run, until it is edited',
  async () => {
    const build = localExec('echo built > app.zip; touch -d @1700000000.123456789 app.zip', 'build');
    const report = `data "local_command" "time" {
  command    = "stat"
  arguments  = ["-c", "%.9Y", "app.zip"]
  depends_on = [terraform_data.build]
}
output "time" { value = trimspace(data.local_command.time.stdout) }`;
    const engine = testEngine();
    const start = asPlayground(workspace(build + report));
    const built = await play(engine, start, 'terraform init', 'terraform apply -auto-approve');
    await play(engine, built, 'terraform plan -detailed-exitcode');
    const edited = await engine.run(withFiles(built, { 'app.zip': 'other' }), 'terraform plan');
    expect(edited.output).toContain('"1700000000.123456789" ->');
  },
);

test('only a long wait is cut short', async () => {
  const { files, cloud } = workspace(`
    resource "time_sleep" "long" { create_duration = "7m" }
    resource "time_sleep" "short" { create_duration = "30s" }
    resource "google_cloud_tasks_queue" "other" { name = "10m" }`);
  const { overrides, notices } = await findStandIns(files, [''], cloud);
  expect(notices).toEqual([expect.stringMatching(/^time_sleep.long: a long wait/)]);
  expect(overrides.get('')).toContain('create_duration = "1s"');
});

test.each([
  ['https://checkip.amazonaws.com/', '203.0.113.10\n'],
  ['http://ipv4.icanhazip.com', '203.0.113.10\n'],
  ['https://ifconfig.me/ip', '203.0.113.10'],
  ['https://api.ipify.org?format=json', '{"ip":"203.0.113.10"}'],
  ['https://ipinfo.io', '{"ip":"203.0.113.10"}'],
  ['https://ipinfo.io/192.0.2.1/json', undefined],
  ['https://ipv6.icanhazip.com', undefined],
  ['https://icanhazip.com.example.com', undefined],
  ['not an address', undefined],
])('the stand-in for %s is %j', (url, answer) => {
  expect(ownAddressAnswer(url)).toBe(answer);
});

test.runIf(toolchain.jail.available)(
  "a lookup of one's own address gets a made-up one, and says so",
  async () => {
    const engine = testEngine({ mayFetch: true });
    const code = `data "http" "me" { url = "https://checkip.amazonaws.com" }
output "range" { value = "\${chomp(data.http.me.response_body)}/32" }`;
    const ready = await play(engine, asPlayground(workspace(code)), 'terraform init');
    const { output, snapshot } = await engine.run(ready, 'terraform apply -auto-approve');
    expect(output).toContain('data.http.me: the jail has no network, so this lookup of your own address');
    expect(readState(snapshot).outputs.range.value).toBe('203.0.113.10/32');
    await play(engine, snapshot, 'terraform plan -detailed-exitcode');
  },
);

const reader = (backend: string, config: string) => `
data "terraform_remote_state" "net" {
  backend  = "${backend}"
  config   = ${config}
  defaults = { team = "shop" }
}
locals { net = data.terraform_remote_state.net.outputs }
resource "aws_instance" "web" {
  ami                    = "ami-12345678"
  instance_type          = "t3.micro"
  subnet_id              = local.net.private_subnets[1]
  vpc_security_group_ids = [local.net.web_sg_id]
  tags                   = { Team = local.net.team, Vpc = local.net.vpc_id }
}`;

test.each([
  ['s3', '{ bucket = "states", key = "net", region = "eu-west-1" }'],
  ['remote', '{ organization = "acme", workspaces = { name = "net" } }'],
])('the outputs of a state in %s that the sandbox lacks are made up', async (backend, config) => {
  const engine = testEngine();
  const start = asPlayground(workspace(reader(backend, config)));
  const { output, exitCode, snapshot } = await engine.run(start, 'terraform apply -auto-approve');
  expect(exitCode, output).toBe(0);
  expect(output).toContain('data.terraform_remote_state.net: this state is not in the sandbox');
  expect(readState(snapshot).instances[0].attributes).toMatchObject({
    subnet_id: expect.stringMatching(/^subnet-/),
    tags: { Team: 'shop', Vpc: expect.stringMatching(/^vpc-/) },
  });
  expect([...snapshot.files.keys()].filter((name) => name.includes('override'))).toEqual([]);
  await play(engine, snapshot, 'terraform plan -detailed-exitcode');
});

test('a local state, or one in a bucket of the sandbox, is really read', async () => {
  const engine = testEngine();
  const bucket = asPlayground(workspace('resource "aws_s3_bucket" "states" { bucket = "states" }'));
  const { cloud } = await play(engine, bucket, 'terraform apply -auto-approve');
  const noticesFor = async (code: string) => (await findStandIns(workspace(code).files, [''], cloud)).notices;
  expect(await noticesFor(reader('local', '{ path = "../net/terraform.tfstate" }'))).toEqual([]);
  expect(await noticesFor(reader('s3', '{ bucket = "states" }'))).toEqual([]);
  expect(await noticesFor(reader('s3', '{ bucket = "others" }'))).toHaveLength(1);
});
