import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { expect, it, onTestFinished, vi } from 'vitest';
import { temporaryFolder } from '../engine/testing/workspaces';
import { addressesOf } from '../workshop';
import { registerServe } from './serve';

function serve(...flags: string[]) {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  registerServe(program);
  return program.parseAsync(['serve', '--port', '0', '--data-dir', temporaryFolder(), ...flags], {
    from: 'user',
  });
}

const workshop = ['--workshop', '--host', '127.0.0.1'];

it('will not run a workshop without the jail, and says how to get one', async () => {
  vi.stubEnv('PLANLAB_JAIL', 'off');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(serve(...workshop)).rejects.toThrow(/without the jail.*Unset PLANLAB_JAIL/s);
});

it('refuses network flags that are incomplete, unusable or outside a workshop', async () => {
  const file = path.join(temporaryFolder(), 'not.pem');
  writeFileSync(file, 'text');
  await expect(serve('--host', '127.0.0.1')).rejects.toThrow('need --workshop');
  await expect(serve(...workshop, '--tls-cert', file)).rejects.toThrow('Give both');
  await expect(serve(...workshop, '--tls-cert', file, '--tls-key', file)).rejects.toThrow('PEM certificate');
  await expect(serve(...workshop, '--public-url', 'https://example.com/lab')).rejects.toThrow('no path');
});

it("offers the room the machine's real addresses first, or the public one", () => {
  const entry = (address: string, internal = false) => [
    { address, internal, family: 'IPv4' as const, netmask: '', mac: '', cidr: null },
  ];
  const interfaces = {
    lo: entry('127.0.0.1', true),
    docker0: entry('172.17.0.1'),
    wlan0: entry('192.0.2.7'),
  };
  const listener = { host: '0.0.0.0', port: 4680, secure: false };
  expect(addressesOf(listener, interfaces)).toEqual(['http://192.0.2.7:4680', 'http://172.17.0.1:4680']);
  expect(addressesOf({ ...listener, host: '::1', secure: true })).toEqual(['https://[::1]:4680']);
  expect(addressesOf({ ...listener, publicUrl: 'https://example.com' })).toEqual(['https://example.com']);
});
