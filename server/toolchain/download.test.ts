import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { downloadVerified } from './download';

const archive = Buffer.from('the whole archive');
const sums = `${createHash('sha256').update(archive).digest('hex')}  tool.zip\n`;
const whole: RequestListener = (_request, response) => void response.end(archive);

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Answers the first requests for the archive as given, and the rest with the last of those. */
function releaseSite(...answers: RequestListener[]) {
  return listen(
    createServer((request, response) => {
      if (request.url === '/SUMS') response.end(sums);
      else (answers.length > 1 ? answers.shift() : answers[0])(request, response);
    }),
  );
}

async function proxy(credentials?: string) {
  const tunnels: string[] = [];
  const server = createServer().on('connect', (request, client) => {
    tunnels.push(request.url);
    if (credentials && request.headers['proxy-authorization'] !== `Basic ${btoa(credentials)}`) {
      client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
      return;
    }
    const site = connect(Number(request.url.split(':')[1]), '127.0.0.1');
    for (const socket of [client, site]) socket.on('error', () => {});
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(site).pipe(client);
  });
  return { address: await listen(server), tunnels };
}

const download = (url: string) => downloadVerified({ url, file: 'tool.zip', sumsFile: 'SUMS' }, () => {});

beforeEach(() => {
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy'].flatMap((it) => [it, it.toUpperCase()]))
    vi.stubEnv(name, undefined);
});
afterEach(() => void vi.unstubAllEnvs());

it.each(['http://', ''])('goes through a proxy given as "%sname:secret@host:port"', async (scheme) => {
  const [site, { address, tunnels }] = [await releaseSite(whole), await proxy('name:secret')];
  vi.stubEnv('HTTP_PROXY', `${scheme}name:secret@${address}`);
  expect(await download(`http://${site}`)).toEqual(archive);
  expect(tunnels).toContain(site);
});

it('asks HTTPS_PROXY for an HTTPS address, and reports its refusal without the password', async () => {
  const [site, { address, tunnels }] = [await releaseSite(whole), await proxy('name:secret')];
  vi.stubEnv('HTTPS_PROXY', `http://name:mistyped@${address}`);
  const { message } = await download(`https://${site}`).catch((error) => error);
  expect(message).toMatch(/Proxy response \(407\)/);
  expect(message).not.toContain('mistyped');
  expect(tunnels).toEqual([site]);
});

it('goes directly to a host in NO_PROXY', async () => {
  const [site, { address, tunnels }] = [await releaseSite(whole), await proxy()];
  vi.stubEnv('HTTP_PROXY', `http://${address}`);
  vi.stubEnv('NO_PROXY', 'localhost, 127.0.0.1');
  expect(await download(`http://${site}`)).toEqual(archive);
  expect(tunnels).toEqual([]);
});

it('names a proxy setting that is no address', async () => {
  vi.stubEnv('HTTPS_PROXY', 'ask the help desk');
  await expect(download(`http://${await releaseSite(whole)}`)).rejects.toThrow('HTTPS_PROXY is not');
});

it('tries again after a busy server and a dropped connection, and follows a redirect', async () => {
  const site = await releaseSite(
    (_request, response) => void response.writeHead(503).end('busy'),
    (request) => void request.socket.destroy(),
    (_request, response) => void response.writeHead(302, { location: '/elsewhere.zip' }).end(),
    whole,
  );
  expect(await download(`http://${site}`)).toEqual(archive);
});

it('carries on from where a download was cut off', async () => {
  const site = await releaseSite(
    (request, response) => {
      response.writeHead(200, { 'content-length': archive.length });
      response.write(archive.subarray(0, 5), () => request.socket.end());
    },
    (request, response) => {
      const from = Number(/\d+/.exec(request.headers.range)[0]);
      const range = `bytes ${from}-${archive.length - 1}/${archive.length}`;
      response.writeHead(206, { 'content-range': range }).end(archive.subarray(from));
    },
  );
  expect(await download(`http://${site}`)).toEqual(archive);
});

it.each([
  [404, 1],
  [503, 4],
])('gives up on an answer of %i after %i tries', async (status, tries) => {
  const answer = vi.fn((_request, response) => void response.writeHead(status).end());
  await expect(download(`http://${await releaseSite(answer)}`)).rejects.toThrow(
    `the server answered ${status}`,
  );
  expect(answer).toHaveBeenCalledTimes(tries);
});
