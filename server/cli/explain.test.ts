import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readFolder, writeFolder } from '../engine';
import { temporaryFolder } from '../engine/testing/workspaces';
import { packageRoot } from '../paths';
import { planned } from '../plan/testing/real-plans';

let real: Awaited<ReturnType<typeof planned>>;

beforeAll(async () => {
  real = await planned({
    before: {
      'main.tf': 'module "db" {\n  source = "./db"\n  zone   = "east"\n}\n',
      'db/main.tf': 'variable "zone" {}\nresource "terraform_data" "this" { triggers_replace = var.zone }\n',
    },
    after: ['east', 'west'],
  });
});

/** With no PATH, so that no Terraform could be found. */
function explain(args: string[], input = real.json, env: NodeJS.ProcessEnv = { PATH: '' }) {
  const main = ['--import', 'tsx', 'server/cli/main.ts', 'explain', ...args];
  return spawnSync(process.execPath, main, { cwd: packageRoot, input, encoding: 'utf8', env });
}

test('prints losses as JSON, with lines from --config, and fails on a loss when asked', () => {
  const folder = temporaryFolder();
  writeFolder(folder, real.snapshot);
  const { status, stdout } = explain(['-', '--json', '--fail-on-loss', '--config', folder, '--no-try']);
  const address = 'module.db.terraform_data.this';
  expect(JSON.parse(stdout)).toMatchObject({
    losses: [
      {
        address,
        action: 'replace',
        root: { kind: 'argument_changed', address },
        location: { file: 'main.tf', line: 3 },
      },
    ],
  });
  expect(status).toBe(1);
});

test('tries the fixes on a copy of a folder that has a sandbox, unless the plan is out of date', () => {
  const folder = temporaryFolder();
  writeFolder(folder, real.snapshot);
  const before = readFolder(folder);
  const report = () => explain(['-', '--config', folder, '--try'], real.json, process.env).stdout;
  expect(report()).toContain(
    'Keep the old `triggers_replace`. Tried: It saves `module.db.terraform_data.this`',
  );
  expect(readFolder(folder)).toEqual(before);
  writeFileSync(
    path.join(folder, 'main.tf'),
    before.files.get('main.tf')!.toString().replace('west', 'east'),
  );
  expect(report()).toMatch(/Untried\.[^]*does not lose the same objects/);
});

test('prints Markdown from a file, and exits 0 on a loss otherwise', () => {
  const file = path.join(temporaryFolder(), 'plan.json');
  writeFileSync(file, real.json);
  expect(explain([file, '--markdown'], '')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('## This plan replaces 1 object.'),
  });
});

test('fails on a plan that failed, though it shows no loss', () => {
  const failed = JSON.stringify({ ...JSON.parse(real.json), resource_changes: [], errored: true });
  expect(explain(['-', '--fail-on-loss'], failed)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('Planning failed'),
  });
});

test("the manual's CI step posts the report, and fails unless the loss is allowed", () => {
  const manual = readFileSync(path.join(packageRoot, 'docs/explain.md'), 'utf8');
  const step = /## In CI[^]*?```sh\n([^]*?)```/.exec(manual)![1];
  const commands = `planlab() { "$NODE" --import "$TSX" "$MAIN" "$@"; }\ngh() { echo "gh $*"; cat "\${@: -1}"; }\n`;
  const cwd = temporaryFolder();
  writeFolder(cwd, real.snapshot);
  rmSync(path.join(cwd, '.planlab'), { recursive: true });
  writeFileSync(path.join(cwd, 'plan.json'), real.json);
  const MAIN = path.join(packageRoot, 'server/cli/main.ts');
  const TSX = createRequire(import.meta.url).resolve('tsx');
  const env = { PATH: process.env.PATH, NODE: process.execPath, TSX, MAIN, PR: '7' };
  function run(allowed: string) {
    writeFileSync(path.join(cwd, 'allowed-losses.txt'), allowed);
    return spawnSync('bash', ['-e', '-c', commands + step], { cwd, env, encoding: 'utf8' });
  }
  const posted = (words: string) => expect.stringMatching(new RegExp(`^gh pr comment 7 [^]*${words}`));
  expect(run('module.db\n')).toMatchObject({ status: 1, stdout: posted('replaces 1 object') });
  expect(run('# Moving west\r\nmodule.db.terraform_data.this\r\n')).toMatchObject({
    status: 0,
    stdout: posted('Replace, allowed'),
  });
});

test('exits 2 on bad input', () => {
  const huge = path.join(temporaryFolder(), 'huge.json');
  writeFileSync(huge, '');
  truncateSync(huge, 201 * 2 ** 20);
  const refused = (message: string) => ({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(explain([huge], '')).toMatchObject(refused('200 MB'));
  expect(explain(['-', '--fail-on-loss'], 'Hello')).toMatchObject(refused('neither plan JSON nor'));
  expect(explain(['-', '--try'])).toMatchObject(refused('has a sandbox'));
  expect(explain(['-', '--config', temporaryFolder()])).toMatchObject(refused('no .tf files'));
});
