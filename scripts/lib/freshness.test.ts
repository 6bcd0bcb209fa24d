import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { fingerprint } from './fingerprint.js';
import { withLock } from './lock.js';
import { noteMachine, packagesAreCurrent } from './packages.js';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'planlab-scripts-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const lock = (packages: object) => JSON.stringify({ packages });
const linux = { node: '22', os: 'linux', cpu: 'x64', libc: 'glibc' };

function write(file: string, text: string) {
  mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  writeFileSync(path.join(folder, file), text);
}

it('asks for a build when a source is saved, added or removed, but not for a test', () => {
  const current = () => fingerprint(folder, ['server', 'absent']);
  write('server/deep/a.ts', 'a');
  const first = current();
  write('server/deep/a.test.ts', 'test');
  write('server/testing/helper.ts', 'helper');
  expect(current()).toBe(first);

  write('server/deep/a.ts', 'ab');
  const saved = current();
  write('server/b.ts', 'b');
  const added = current();
  rmSync(path.join(folder, 'server/deep/a.ts'));
  expect(new Set([first, saved, added, current()]).size).toBe(4);
});

it("asks for an install until the lock file's versions are there, other systems' packages aside", () => {
  const zod = (version: string) => ({ 'node_modules/zod': { version } });
  write(
    'package-lock.json',
    lock({ '': { version: '1' }, ...zod('4'), fsevents: { version: '2', optional: true } }),
  );
  expect(packagesAreCurrent(folder)).toBe(false);
  write('node_modules/.package-lock.json', lock(zod('3')));
  expect(packagesAreCurrent(folder)).toBe(false);
  write('node_modules/.package-lock.json', lock(zod('4')));
  expect(packagesAreCurrent(folder)).toBe(true);
});

it('asks for an install after a change of Node.js, system, processor or C library', () => {
  write('package-lock.json', lock({}));
  write('node_modules/.package-lock.json', lock({}));
  noteMachine(folder, linux);
  expect(packagesAreCurrent(folder, linux)).toBe(true);
  for (const change of [{ node: '24' }, { os: 'darwin' }, { cpu: 'arm64' }, { libc: 'musl' }]) {
    expect(packagesAreCurrent(folder, { ...linux, ...change })).toBe(false);
  }
});

it("asks for an install when this system's native package was left out or deleted", () => {
  const native = (libc: string) => ({
    [`node_modules/${libc}`]: { version: '1', optional: true, os: ['linux'], cpu: ['x64'], libc: [libc] },
  });
  write('package-lock.json', lock({ ...native('glibc'), ...native('musl') }));
  write('node_modules/.package-lock.json', lock({}));
  expect(packagesAreCurrent(folder, linux)).toBe(false);
  write('node_modules/.package-lock.json', lock(native('glibc')));
  expect(packagesAreCurrent(folder, linux)).toBe(false);
  write('node_modules/glibc/package.json', '{}');
  expect(packagesAreCurrent(folder, linux)).toBe(true);
});

it('takes over the lock of a killed build, and frees it after a failure', async () => {
  write('lock', String(spawnSync(process.execPath, ['--version']).pid));
  const failing = () => Promise.reject(new Error('the work ran'));
  await expect(withLock(path.join(folder, 'lock'), failing)).rejects.toThrow('the work ran');
  expect(existsSync(path.join(folder, 'lock'))).toBe(false);
});
