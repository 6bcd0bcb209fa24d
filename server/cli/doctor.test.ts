import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder, toolchain } from '../engine/testing/workspaces';

function planlab(args: string[], env: NodeJS.ProcessEnv = {}, firstRun = '') {
  const preload = ['--import', 'tsx', '--import', `data:text/javascript,${firstRun}`];
  return spawnSync(process.execPath, [...preload, path.join(import.meta.dirname, 'main.ts'), ...args], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
}

test('doctor is ready once a plan has worked, and its JSON still describes the toolchain', () => {
  const { status, stdout } = planlab(['doctor', '--json']);
  expect(JSON.parse(stdout)).toEqual({
    ...toolchain,
    ready: true,
    plan: { ok: true },
    database: { ok: true },
  });
  expect(status).toBe(0);
});

test('doctor is not ready where Terraform starts but cannot plan', () => {
  const binary = path.join(temporaryFolder(), 'terraform');
  const script = `#!/bin/sh\n[ "$1" != plan ] || { echo "no plan today" >&2; exit 1; }\nexec '${toolchain.binary}' "$@"\n`;
  writeFileSync(binary, script, { mode: 0o755 });
  const { status, stdout, stderr } = planlab(['doctor'], { PLANLAB_TERRAFORM: binary, PLANLAB_JAIL: 'off' });
  expect(stdout).toMatch(/"terraform plan" failed:\s+no plan today/);
  expect(stdout).not.toContain('Planlab is ready');
  expect({ status, stderr }).toMatchObject({ status: 2, stderr: expect.stringContaining('not ready') });
});

test('a command that needs the database says that Windows on ARM has none', () => {
  const onArm = `Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } })`;
  // esbuild, which tsx starts, would otherwise look for its own build for that system.
  const ESBUILD_BINARY_PATH = path.resolve(
    'node_modules',
    `@esbuild/${process.platform}-${process.arch}/bin/esbuild`,
  );
  const { status, stderr } = planlab(
    ['serve', '--port', '0', '--data-dir', temporaryFolder()],
    { ESBUILD_BINARY_PATH },
    onArm,
  );
  expect(stderr).toMatch(/^Planlab keeps your work with libsql, which has no build for Windows on ARM.*\n$/);
  expect(status).toBe(2);
});
