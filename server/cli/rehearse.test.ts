import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { readFolder } from '../engine';
import { temporaryFolder } from '../engine/testing/workspaces';
import { packageRoot } from '../paths';
import { AWS, planned } from '../plan/testing/real-plans';

const root = `${AWS}variable "name" {}\nmodule "queue" {\n  source = "./queue"\n  name   = var.name\n}\n`;
const queue = 'variable "name" {}\nresource "aws_sqs_queue" "this" { name = var.name }\n';
let json: string;

beforeAll(async () => {
  const before = { 'main.tf': root, 'queue/main.tf': queue, 'terraform.tfvars': 'name = "old"' };
  ({ json } = await planned({ before, flags: '-var name=new' }));
});

function planlab(...args: string[]) {
  return new Promise<{ status: unknown; output: string }>((resolve) => {
    execFile(
      process.execPath,
      ['--import', 'tsx', 'server/cli/main.ts', ...args],
      { cwd: packageRoot },
      (error, out, err) => resolve({ status: error?.code ?? 0, output: out + err }),
    );
  });
}

/** A repository whose root has a remote backend, a variable file, and a module above it. */
function repository(module = queue) {
  const folder = temporaryFolder();
  const files = {
    'plan.json': Buffer.from(`\uFEFF${json}\r\n`, 'utf16le'),
    'repo/envs/prod/main.tf': `${root.replace('./queue', '../../modules/queue')}terraform {\n  backend "s3" {}\n}\n`,
    'repo/envs/prod/live.tfvars': 'name = "new"\n',
    'repo/envs/prod/terraform.tfstate.backup': 'old',
    'repo/envs/dns/main.tf': 'resource "aws_route53_zone" "main" { name = "example.org" }\n',
    'repo/modules/queue/main.tf': module,
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return (name: string) => path.join(folder, name);
}

test('builds a folder in which a plan works at once, and leaves the code alone', async () => {
  const at = repository();
  const untouched = readFolder(at('repo')).files;
  const built = await planlab('rehearse', at('plan.json'), at('out'), '--config', at('repo/envs/prod'));
  expect(built).toEqual({ status: 0, output: expect.stringContaining('the same as the original') });
  expect(readFolder(at('repo')).files).toEqual(untouched);
  expect(existsSync(at('out/envs/prod/terraform.tfstate.backup'))).toBe(false);
  const { status, output } = await planlab('tf', at('out'), 'plan', '-no-color');
  expect(output).toContain('"old" -> "new" # forces replacement');
  expect(status).toBe(0);
});

test('finds the root in a repository, and exits 1 with the reason when the plans differ', async () => {
  const at = repository(queue.replace('var.name', '"old"'));
  const { status, output } = await planlab(
    'rehearse',
    at('plan.json'),
    at('out'),
    '--config',
    at('repo'),
    '--json',
  );
  expect(JSON.parse(output)).toMatchObject({
    root: 'envs/prod',
    differences: [
      {
        address: 'module.queue.aws_sqs_queue.this',
        rehearsal: 'no change',
        reason: expect.stringContaining('`name`'),
      },
    ],
  });
  expect(status).toBe(1);
});

test('exits 2 on bad input, and writes nothing', async () => {
  const at = repository();
  const refusals = [
    ['plan.json', 'repo/modules', 'repo/envs/prod', 'is not an empty folder'],
    ['plan.json', 'repo/out', 'repo', 'never changes'],
    ['plan.json', 'out', 'repo/envs/dns', 'No folder of this configuration fits'],
    ['repo/envs/dns/main.tf', 'out', 'repo', 'not a plan'],
  ];
  for (const [plan, dir, config, message] of refusals) {
    expect(await planlab('rehearse', at(plan), at(dir), '--config', at(config))).toEqual({
      status: 2,
      output: expect.stringContaining(message),
    });
  }
  expect([at('out'), at('repo/out')].filter(existsSync)).toEqual([]);
});
