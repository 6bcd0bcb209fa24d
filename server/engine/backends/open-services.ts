// The files, sockets and ports by which one stage reaches the services.
import { appendFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { AttachOptions, Sandbox } from '../../cloud';
import type { Mount } from '../../toolchain';
import { awsProfiles, registryHosts, serviceEnvironment, type ServiceNeeds } from './service-access';

interface Site {
  host: Record<'sockets' | 'settings', string>;
  /** The same places, as Terraform sees them. */
  seen: Record<'sockets', string>;
  isJailed: boolean;
}

export interface OpenServices {
  env: Record<string, string>;
  /** In a jail, these ports of its loopback lead to the socket. */
  socket: string;
  ports: number[];
  mounts: Mount[];
}

const socketName = 'services.sock';
const portInJail = 4566;
const originAt = (port: number): string => `http://127.0.0.1:${port}`;
export const originInJail = originAt(portInJail);

export function serviceOptions(
  needs: ServiceNeeds,
  { host, isJailed }: Site,
): NonNullable<AttachOptions['services']> {
  return {
    listen: isJailed ? { path: path.join(host.sockets, socketName) } : { host: '127.0.0.1', port: 0 },
    isProxy: needs.http !== undefined,
  };
}

export function openServices(
  needs: ServiceNeeds,
  { host, seen }: Site,
  server: Sandbox['services'],
): OpenServices {
  const origin = originAt(server?.port ?? portInJail);
  const hosts = path.join(host.sockets, 'hosts');
  writeFileSync(hosts, '127.0.0.1 localhost\n');
  writeFileSync(path.join(host.sockets, 'aws'), awsProfiles(needs));
  appendFileSync(host.settings, registryHosts(needs, origin));
  const profilesFile = path.join(seen.sockets, 'aws');
  return {
    env: serviceEnvironment(needs, { origin, authority: server?.authority, profilesFile }),
    socket: path.join(seen.sockets, socketName),
    ports: [...new Set([portInJail, ...(needs.http?.ports ?? [])])].filter((port) => port < 2 ** 16),
    mounts: [{ from: hosts, to: '/etc/hosts' }],
  };
}
