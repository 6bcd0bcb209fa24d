import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readFolder } from '.';
import { writeFiles } from './file-tree';
import { findReach } from './folder-reach';
import { localExec, temporaryFolder, testEngine, toolchain } from './testing/workspaces';

const calling = (source: string) => `module "it" {\n  source = "${source}"\n}\n`;

function tree(files: Record<string, string>, git: boolean): string {
  const top = temporaryFolder();
  writeFiles(top, new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  if (git) writeFiles(path.join(top, '.git'), new Map([['HEAD', Buffer.from('')]]));
  return top;
}

async function tf(folder: string, ...args: string[]) {
  let printed = '';
  const exitCode = await testEngine().runInFolder({ folder, args }, { write: (text) => (printed += text) });
  expect(exitCode, printed).toBe(0);
  return printed;
}

test('an example runs in its own folder, with the module above it, its pins and a shared variable file', async () => {
  const top = tree(
    {
      'main.tf': `terraform {\n  required_version = "< 1.0"\n}\nresource "aws_sns_topic" "t" { name = basename(path.cwd) }`,
      'examples/common.tfvars': 'team = "web"',
      'examples/simple/main.tf': `${calling('../../')}variable "team" {}\noutput "team" { value = var.team }`,
    },
    true,
  );
  const example = path.join(top, 'examples/simple');
  expect(await tf(example, 'init')).toContain('reaches above its own folder');
  expect(await tf(example, 'apply', '-auto-approve', '-var-file=../common.tfvars')).toContain('team = "web"');
  expect(readFolder(example).cloud.objects.map(({ name }) => name)).toEqual(['simple']);
  expect(readdirSync(top).sort()).toEqual(['.git', 'examples', 'main.tf']);
});

test.runIf(toolchain.jail.available).each([
  { git: true, changed: [true, false] },
  { git: false, changed: [false, false] },
])(
  'a called module can be written to only in a repository (git: $git), and its neighbours stay hidden',
  async ({ git, changed }) => {
    const probe = 'touch ../../modules/net/built ../../built; ls ../.. ../../modules .. > seen; true';
    const top = tree(
      {
        'modules/net/main.tf': '',
        'modules/other/main.tf': '',
        'secret.txt': 'hidden',
        'envs/prod/main.tf': '',
        'envs/dev/main.tf': calling('../../modules/net') + localExec(probe),
      },
      git,
    );
    const dev = path.join(top, 'envs/dev');
    await tf(dev, 'init');
    await tf(dev, 'apply', '-auto-approve');
    expect(['modules/net/built', 'built'].map((name) => existsSync(path.join(top, name)))).toEqual(changed);
    const seen = String(readFolder(dev).files.get('seen'));
    expect(seen).toContain('net');
    expect(seen).not.toMatch(/other|secret|prod/);
  },
);

test('code cannot name the home folder, a link, a folder with no code, or one outside its repository', async () => {
  const sources = ['../..', '../link', '../keys', '../../module'].map(calling).join('');
  const files = { 'main.tf': '', 'module/main.tf': '', 'work/keys/id': '', 'work/root/main.tf': sources };
  const home = tree(files, true);
  symlinkSync(home, path.join(home, 'work/link'), 'junction');
  vi.stubEnv('HOME', home).stubEnv('USERPROFILE', home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const root = path.join(home, 'work/root');
  expect(await findReach(root)).toMatchObject({ shown: ['module'], writable: [] });
  writeFiles(path.join(root, '.git'), new Map());
  expect(await findReach(root)).toBeUndefined();
});
