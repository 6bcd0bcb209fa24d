import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

function runScriptOn(version: string) {
  const script = `
    Object.defineProperty(process.versions, 'node', { value: '${version}' });
    const { main } = await import('${new URL('shell.js', import.meta.url)}');
    await main(() => console.log('ran'));`;
  return spawnSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' });
}

it.each(['18.20.8', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])('refuses Node.js %s', (version) => {
  const { status, stdout, stderr } = runScriptOn(version);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(`22.12 or later, or 20.19 or a later 20.x, and this is ${version}.`);
});

it.each(['20.19.0', '22.12.0', '24.0.0', '26.0.0'])('runs on Node.js %s', (version) => {
  expect(runScriptOn(version).stdout).toBe('ran\n');
});
