// One HTTP server for one command, behind which stand all the services. It forwards nothing.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { ListenOptions } from 'node:net';
import type { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { messageOf } from '../../contract';
import type { Authority } from './certificates';
import type { Desk } from './desk';
import { answerDynamoDb } from './dynamodb';
import { answerEcho, echoPath } from './echo';
import type { Call, Reply } from './exchange';
import { answerHttpBackend } from './http-backend';
import { answerRegistry, registryPath } from './registry';
import { S3, s3Error } from './s3';
import { mostStoredBytes, StorageFull } from './storage';
import { answerSts } from './sts';

const mostConnections = 32;

export interface ServiceOptions {
  listen: ListenOptions;
  /** Whether it is also the proxy through which the http backend reaches its address. */
  isProxy: boolean;
}

export interface ServiceServer {
  /** Unless it listens on a Unix socket. */
  port?: number;
  /** For a proxy, the certificate that vouches for its https answers. */
  authority?: string;
  close(): Promise<void>;
}

async function readCall(request: IncomingMessage): Promise<Call> {
  const { method = 'GET', headers, socket } = request;
  const origin = `${socket instanceof TLSSocket ? 'https' : 'http'}://${headers.host}`;
  const url = new URL(request.url?.startsWith('/') ? `${origin}${request.url}` : (request.url ?? ''));
  const chunks: Buffer[] = [];
  let room = mostStoredBytes;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((room -= chunk.length) >= 0) chunks.push(chunk);
  if (room < 0) throw new StorageFull();
  return { method, url, headers, body: Buffer.concat(chunks) };
}

export async function serveServices(desk: Desk, { listen, isProxy }: ServiceOptions): Promise<ServiceServer> {
  const s3 = new S3(desk);
  function answer(call: Call): Reply {
    const [, region = '', service] =
      /Credential=[^,]*\/([\w-]+)\/(\w+)\/aws4_request/.exec(call.headers.authorization ?? '') ?? [];
    if (service === 's3') return s3.answer(call, region);
    if (service === 'dynamodb') return answerDynamoDb(desk, call, region);
    if (service !== undefined) return answerSts(call);
    if (call.url.pathname === echoPath) return answerEcho(call);
    if (call.url.pathname.startsWith(registryPath))
      return answerRegistry(desk.holdings.services.modules, call.url);
    return isProxy ? answerHttpBackend(desk, call) : { status: 404 };
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = await readCall(request)
      .then(answer)
      .catch((error: unknown) =>
        s3Error(400, error instanceof StorageFull ? 'EntityTooLarge' : 'InvalidRequest', messageOf(error)),
      );
    const { status, headers, body = '' } = reply;
    response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body);
  }

  const server = createServer((request, response) => void respond(request, response));
  server.maxConnections = mostConnections;
  const sockets = new Set<Duplex>();
  server.on('connection', (socket: Duplex) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });

  const authority = isProxy ? await (await import('./certificates')).createAuthority() : undefined;
  async function tunnel(issuer: Authority, target: string, socket: Duplex): Promise<void> {
    const identity = await issuer.issue(target.replace(/:\d+$/, '').replace(/^\[|\]$/g, ''));
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    server.emit('connection', new TLSSocket(socket, { isServer: true, ...identity }));
  }
  if (authority) {
    server.on('connect', ({ url = '' }, socket: Duplex) => {
      socket.on('error', () => socket.destroy());
      tunnel(authority, url, socket).catch(() => socket.destroy());
    });
  }

  await once(server.listen(listen), 'listening');
  const address = server.address();
  return {
    port: typeof address === 'object' ? address?.port : undefined,
    authority: authority?.certificate,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
