import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import path from 'node:path';
import { UserError } from '../../contract';
import { packageRoot } from '../../paths';
import { ensureToolchain } from '../../toolchain';
import { writeDummyAz } from './dummy-az';
import { installRealProviders } from './install';

/** Where real providers run: a scratch folder, and an environment with none of the user's credentials. */
export interface Offline {
  folder: string;
  env: Record<string, string>;
}

function hasOnlyLoopback(): boolean {
  return Object.values(networkInterfaces()).every((addresses) =>
    addresses?.every(({ internal }) => internal),
  );
}

/** Installs what is needed, then runs one of our scripts in a network namespace with only loopback. */
export async function runOffline(script: string, args: string[]): Promise<number> {
  const { jail } = await ensureToolchain({ engine: 'terraform' });
  if (!jail.available) {
    throw new UserError(
      `The real providers are only run cut off from the network. ${jail.reason} ${jail.remedy}`,
    );
  }
  await installRealProviders(console.error);
  const walls = [
    '--dev-bind',
    '/',
    '/',
    '--proc',
    '/proc',
    '--unshare-net',
    '--unshare-pid',
    '--die-with-parent',
  ];
  const node = [process.execPath, '--import', 'tsx', script, ...args];
  const child = spawn(jail.bwrap, [...walls, ...node], { cwd: packageRoot, stdio: 'inherit' });
  const [code] = (await once(child, 'close')) as [number | null];
  return code ?? 1;
}

export async function withOffline<T>(work: (offline: Offline) => Promise<T>): Promise<T> {
  if (!hasOnlyLoopback())
    throw new Error('Real providers run only in a network namespace with only loopback.');
  // A refusal ends a call at once, where an unreachable network would be retried for minutes.
  const proxy = createServer((_request, response) => response.writeHead(403).end());
  proxy.on('connect', (_request, socket) => {
    socket.on('error', () => socket.destroy());
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const proxyUrl = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const folder = await mkdtemp(path.join(tmpdir(), 'planlab-real-'));
  try {
    await writeDummyAz(folder);
    return await work({
      folder,
      env: {
        HOME: folder,
        TMPDIR: folder,
        PATH: folder,
        HTTP_PROXY: proxyUrl,
        HTTPS_PROXY: proxyUrl,
        NO_PROXY: '127.0.0.1',
        AWS_EC2_METADATA_DISABLED: 'true',
        GCE_METADATA_HOST: new URL(proxyUrl).host,
        ARM_PROVIDER_ENHANCED_VALIDATION: 'false',
        CHECKPOINT_DISABLE: '1',
      },
    });
  } finally {
    proxy.close().closeAllConnections();
    await rm(folder, { recursive: true, force: true });
  }
}
