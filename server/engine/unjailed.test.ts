import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readState } from '.';
import {
  localExec,
  play,
  temporaryFolder,
  testEngine,
  toolchain,
  unjailedToolchain,
  workspace,
} from './testing/workspaces';

const apply = 'terraform apply -auto-approve';
const replacedBy = (value: string) => `resource "terraform_data" "a" {\n triggers_replace = ${value}\n}\n`;
const unjailedEngine = () => testEngine({ toolchain: unjailedToolchain, concurrency: 4 });

afterEach(() => void vi.unstubAllEnvs());

describe('without a jail, the working folder', () => {
  let cache: string;
  beforeEach(() => {
    cache = temporaryFolder();
    vi.stubEnv('PLANLAB_CACHE_DIR', cache);
  });

  test.each([
    ['path.cwd', '', { 'main.tf': replacedBy('path.cwd') }],
    ['pathexpand', '', { 'main.tf': replacedBy('md5(pathexpand("~"))') }],
    ['abspath under -chdir', '-chdir=sub', { 'sub/main.tf': replacedBy('md5(abspath(path.module))') }],
    [
      'a template',
      '',
      { 'main.tf': replacedBy('md5(templatefile("a.tpl", {}))'), 'a.tpl': '${abspath(".")}' },
    ],
  ])('is the same to %s after a restart, and in runs asked for at once', async (_name, chdir, files) => {
    const built = await play(
      unjailedEngine(),
      workspace('', files),
      `terraform ${chdir} apply -auto-approve`,
    );
    vi.stubEnv('TMPDIR', temporaryFolder());
    const plans = [unjailedEngine(), unjailedEngine()].map((engine) =>
      engine.run(built, `terraform ${chdir} plan`, { planJson: false }),
    );
    for (const { output } of await Promise.all(plans)) expect(output).toContain('No changes');
    expect(readdirSync(path.join(cache, 'run'))).toEqual(['planlab.lock']);
  });

  test('is the same when a plan is applied later, and in the console', async () => {
    const engine = unjailedEngine();
    const planned = await engine.run(
      workspace('output "here" {\n value = abspath(".")\n}'),
      'terraform plan',
    );
    const applied = await engine.apply(workspace(''), planned.savedPlan);
    const { outputs } = JSON.parse(applied.snapshot.files.get('terraform.tfstate').toString());
    const { stdout } = await engine.run(workspace(''), "echo 'path.cwd' | terraform console");
    expect(JSON.parse(stdout)).toBe(outputs.here.value);
  });

  test('keeps only runs that need it waiting, lets them be cancelled, and is freed by a killed server', async () => {
    // The loop ends with the test, which deletes the cache.
    const hold = localExec(`touch left-behind; echo begun; while [ -d '${cache}' ]; do sleep 0.2; done`);
    const script = path.join(import.meta.dirname, 'testing', 'run-until-killed.ts');
    const server = spawn(process.execPath, ['--import', 'tsx', script], {
      env: {
        ...process.env,
        MAIN_TF: replacedBy('path.cwd') + hold,
        TOOLCHAIN: JSON.stringify(unjailedToolchain),
      },
    });
    onTestFinished(() => void server.kill('SIGKILL'));
    await new Promise((resolve) =>
      server.stdout.on('data', (text) => String(text).includes('(local-exec): begun') && resolve(true)),
    );

    const engine = unjailedEngine();
    const start = workspace(replacedBy('path.cwd'));
    const controller = new AbortController();
    const [cancelled, waiting] = [controller.signal, undefined].map((signal) =>
      engine.run(start, apply, { signal }),
    );
    await play(engine, workspace(replacedBy('1')), apply);
    controller.abort();
    expect(await cancelled).toMatchObject({ outcome: 'cancelled', snapshot: { files: start.files } });

    server.kill('SIGKILL');
    await once(server, 'exit');
    const { snapshot } = await waiting;
    expect([...snapshot.files.keys()].sort()).toEqual(['main.tf', 'terraform.tfstate']);
    expect(readState(snapshot).instances).toHaveLength(1);
  });
});

test("a user's own folder, and the home folder, stay the same without a jail", async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'main.tf'), replacedBy('[path.cwd, pathexpand("~")]'));
  const tf = (...args: string[]) =>
    testEngine({ toolchain: unjailedToolchain }).runInFolder({ folder, args }, { write() {} });
  expect(await tf('apply', '-auto-approve')).toBe(0);
  expect(await tf('plan', '-detailed-exitcode')).toBe(0);
});

describe.each([
  ['as this machine runs it', toolchain],
  ['without a jail', unjailedToolchain],
])('Terraform, %s,', (_name, chosen) => {
  test('reaches the sandbox and a real provider under a TMPDIR too long for a socket', async () => {
    const deep = path.join(temporaryFolder(), 'deep'.repeat(30));
    mkdirSync(deep);
    vi.stubEnv('TMPDIR', deep);
    const source = 'resource "aws_vpc" "a" {\n cidr_block = "10.0.0.0/16"\n}\nresource "random_pet" "a" {}';
    const done = await play(testEngine({ toolchain: chosen }), workspace(source), 'terraform init', apply);
    expect(readState(done).instances).toHaveLength(2);
  });

  test('is held to the size limit for other files among the providers', async () => {
    const engine = testEngine({ toolchain: chosen, limits: { workspaceBytes: 2 ** 20 } });
    const fill =
      'mkdir -p .terraform/providers; for i in 1 2; do head -c 900000 /dev/zero > .terraform/providers/$i; done';
    expect((await engine.run(workspace(localExec(fill)), apply)).outcome).toBe('limit');
  });
});

test('providers that init copies, for want of links, do not count against the size limit', async () => {
  const binary = path.join(temporaryFolder(), 'terraform');
  const copyLinks =
    'cp -RL sub/.terraform/providers "$TMPDIR/copy"; rm -r sub/.terraform/providers; mv "$TMPDIR/copy" sub/.terraform/providers';
  writeFileSync(binary, `#!/bin/sh -e\n'${toolchain.binary}' "$@"\n${copyLinks}\n`, { mode: 0o755 });
  const engine = testEngine({ toolchain: { ...unjailedToolchain, binary } });
  const start = workspace('', { 'sub/main.tf': 'provider "tls" {}\nprovider "random" {}' });
  const { files } = await play(engine, start, 'terraform -chdir=sub init');
  expect(files.has('sub/.terraform.lock.hcl')).toBe(true);
});
