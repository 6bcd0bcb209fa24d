import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { type Command, InvalidArgumentError } from 'commander';
import { messageOf, UserError } from '../contract';
import type { Network } from '../http';
import type { Toolchain } from '../toolchain';

export interface WorkshopFlags {
  workshop?: true;
  host?: string;
  tlsCert?: string;
  tlsKey?: string;
  publicUrl?: string;
  newInstructorLink?: true;
}

export function addWorkshopFlags(serve: Command): void {
  serve
    .option('--workshop', 'listen on the network for a class, and print a secret link for its instructor')
    .option('--host <address>', 'with --workshop: the address to listen on (default: 0.0.0.0)')
    .option('--tls-cert <file>', 'with --workshop: serve HTTPS with this PEM certificate')
    .option('--tls-key <file>', "with --workshop: the certificate's private key")
    .option(
      '--public-url <url>',
      'with --workshop: where people reach the server, behind a proxy',
      parseOrigin,
    )
    .option(
      '--new-instructor-link',
      'with --workshop: replace the instructor link, and sign out whoever used it',
    );
}

function parseOrigin(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError(
    'Give a scheme and a host with no path, such as https://planlab.example.com.',
  );
}

export function networkOf(flags: WorkshopFlags & { port: number }): Network {
  const { workshop, host, port, tlsCert, tlsKey, publicUrl, newInstructorLink } = flags;
  if (workshop) return { host: host || '0.0.0.0', port, tls: readTls(tlsCert, tlsKey), publicUrl };
  if (host ?? tlsCert ?? tlsKey ?? publicUrl ?? newInstructorLink) {
    throw new UserError(
      '--host, --tls-cert, --tls-key, --public-url and --new-instructor-link need --workshop. Without it nobody signs in, so Planlab listens on this machine alone.',
    );
  }
  return { host: '127.0.0.1', port };
}

function readTls(certFile: string | undefined, keyFile: string | undefined): Network['tls'] {
  if (certFile === undefined && keyFile === undefined) return undefined;
  if (certFile === undefined || keyFile === undefined)
    throw new UserError('Give both --tls-cert and --tls-key.');
  try {
    const tls = { cert: readFileSync(certFile), key: readFileSync(keyFile) };
    if (tls.cert.length === 0 || tls.key.length === 0) throw new Error('One of the files is empty.');
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw new UserError(
      `${certFile} and ${keyFile} must be a PEM certificate and its key, with no passphrase. ${messageOf(error)}`,
    );
  }
}

export function requireJail({ jail }: Toolchain): void {
  if (jail.available) return;
  throw new UserError(
    `A workshop runs other people's code on this machine, so it will not start without the jail.\n${jail.reason} ${jail.remedy}`,
  );
}
