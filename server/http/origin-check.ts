import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

export interface Network {
  /** The address to listen on. */
  host: string;
  port: number;
  tls?: { cert: Buffer; key: Buffer };
  /** Where people reach the server, if that is through a proxy or by a name of its own. */
  publicUrl?: string;
}

function isLoopback(name: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(name) || (isIP(name) === 4 && name.startsWith('127.'));
}

function parse(url: string): URL | undefined {
  return URL.canParse(url) ? new URL(url) : undefined;
}

/**
 * The server runs commands, so a page on another site must not reach it: neither directly, which Origin
 * shows, nor by pointing a name of its own at this machine, which Host shows.
 */
export function createOriginCheck(network: Network): (request: IncomingMessage) => string | undefined {
  const published = parse(network.publicUrl ?? '');
  const machine = hostname().toLowerCase();

  function isOurs(name: string): boolean {
    if (isLoopback(name) || name === published?.hostname) return true;
    if (isLoopback(network.host)) return false;
    return (
      isIP(name.replace(/^\[|\]$/g, '')) !== 0 || [network.host, machine, `${machine}.local`].includes(name)
    );
  }

  return ({ headers: { host = '', origin } }) => {
    const target = /^[\w.:[\]-]+$/.test(host)
      ? parse(`${network.tls ? 'https' : 'http'}://${host}`)
      : undefined;
    if (!target || !isOurs(target.hostname)) {
      return 'Planlab does not answer to that host name. Use the address that it printed when it started.';
    }
    // A proxy may take HTTPS and pass on HTTP, so at the public address the scheme is the one published.
    const own = host.toLowerCase() === published?.host ? published : target;
    if (origin === undefined || origin === own.origin || origin === published?.origin) return undefined;
    return 'Planlab takes requests only from its own pages.';
  };
}
