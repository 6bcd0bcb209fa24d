import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { inventory, readFolder, stateWasEdited, writeFolder } from '.';
import { localExec, play, temporaryFolder, testEngine, toolchain, workspace } from './testing/workspaces';

const source = `
provider "aws" {
  region = "eu-west-1"
}
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}
resource "tls_private_key" "key" {
  algorithm = "ED25519"
}`;

async function tf(folder: string, args: string[], stdin?: string) {
  const printed = { stdout: '', stderr: '' };
  const exitCode = await testEngine().runInFolder(
    { folder, args, stdin },
    {
      write: (text, stream) => (printed[stream] += text),
    },
  );
  return { exitCode, ...printed };
}

test('a checkout works with no init, asks for yes, and keeps its cloud and ledger', async () => {
  const folder = temporaryFolder();
  writeFolder(
    folder,
    await play(testEngine(), workspace(source), 'terraform init', 'terraform apply -auto-approve'),
  );
  expect((await tf(folder, ['plan', '-detailed-exitcode'])).exitCode).toBe(0);

  const replace = ['apply', '-replace=tls_private_key.key', '-replace=aws_vpc.main'];
  const destroyed = () =>
    inventory(readFolder(folder))
      .filter(({ status }) => status === 'destroyed')
      .map(({ lastAddress }) => lastAddress);
  expect((await tf(folder, replace, 'no\n')).exitCode).toBe(1);
  expect(destroyed()).toEqual([]);
  expect((await tf(folder, replace, 'yes\n')).stdout).toContain('2 added, 0 changed, 2 destroyed');
  expect(destroyed()).toEqual(['aws_vpc.main', 'tls_private_key.key']);
  expect(stateWasEdited(readFolder(folder))).toBe(false);
  expect(readdirSync(path.join(folder, '.terraform'))).toEqual([]);
});

test('any folder works, with streams and exit codes kept apart', async () => {
  const folder = temporaryFolder();
  writeFileSync(path.join(folder, 'main.tf'), source);
  expect(await tf(folder, ['plan'])).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('init') });
  expect((await tf(folder, ['init'])).exitCode).toBe(0);
  expect(
    (await tf(folder, ['plan', '-detailed-exitcode', '-out', path.join(folder, 'tfplan')])).exitCode,
  ).toBe(2);
  expect(JSON.parse((await tf(folder, ['show', '-json', 'tfplan'])).stdout).resource_changes).toHaveLength(2);
  expect((await tf(folder, ['apply', 'tfplan'])).exitCode).toBe(0);
  expect(readFolder(folder).cloud.objects).toHaveLength(1);
  await expect(tf(folder, ['plan', '-out=../tfplan'])).rejects.toThrow('is outside');
  await expect(tf(path.join(folder, 'missing'), ['plan'])).rejects.toThrow('is not a folder');

  rmSync(path.join(folder, '.planlab'), { recursive: true });
  await expect(tf(folder, ['refresh'])).rejects.toThrow('not made in Planlab');
});

test.runIf(toolchain.jail.available)('a run cannot change .planlab', async () => {
  const folder = temporaryFolder();
  writeFileSync(
    path.join(folder, 'main.tf'),
    localExec('touch .planlab/planted; mv .planlab moved; touch proof'),
  );
  await tf(folder, ['apply', '-auto-approve']);
  expect(['proof', 'moved', '.planlab/planted'].map((name) => existsSync(path.join(folder, name)))).toEqual([
    true,
    false,
    false,
  ]);
});
