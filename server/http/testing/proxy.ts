import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { createServer } from 'node:https';
import { type AddressInfo, connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

/** A reverse proxy on loopback for the running test, which takes HTTPS and passes on plain HTTP. */
export async function startProxy(tls: { cert: Buffer; key: Buffer }, { keepsHost }: { keepsHost: boolean }) {
  let target: URL;
  const headersOf = ({ headers, socket }: IncomingMessage) => ({
    ...headers,
    host: keepsHost ? headers.host : target.host,
    'x-forwarded-for': socket.remoteAddress,
  });

  const proxy = createServer(tls, (incoming, outgoing) => {
    const options = { path: incoming.url, method: incoming.method, headers: headersOf(incoming) };
    const onward = request(target, options, (reply) => {
      pipeline(reply, outgoing.writeHead(reply.statusCode!, reply.headers), () => {});
    });
    incoming.pipe(onward).on('error', () => outgoing.destroy());
  });
  proxy.on('upgrade', (incoming: IncomingMessage, socket: Duplex) => {
    const onward = connect(Number(target.port), target.hostname);
    const lines = Object.entries(headersOf(incoming)).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${incoming.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    proxy.closeAllConnections();
  });

  return {
    url: `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    forwardTo: (url: string) => void (target = new URL(url)),
  };
}
