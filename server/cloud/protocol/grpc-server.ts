import { once } from 'node:events';
import { createServer, type ServerHttp2Stream } from 'node:http2';
import type { AddressInfo, ListenOptions, Socket } from 'node:net';
import { messageOf } from '../../contract';

export type UnaryMethods = Map<string, (request: Uint8Array) => Uint8Array>;

export interface GrpcServer {
  address: string | AddressInfo | null;
  close(): Promise<void>;
}

const prefixLength = 5;
const maxRequestBytes = 16 * 1024 * 1024;
const maxConnections = 256;
const status = { ok: 0, resourceExhausted: 8, unimplemented: 12, internal: 13 };
const responseHeaders = { ':status': 200, 'content-type': 'application/grpc' };

/**
 * Unary gRPC over Node's own HTTP/2. Terraform tells aliased providers apart only by giving each its own
 * connection, which gRPC libraries hide; here `connect` makes the methods for each one.
 */
export async function serveGrpc(listen: ListenOptions, connect: () => UnaryMethods): Promise<GrpcServer> {
  const server = createServer();
  const sockets = new Set<Socket>();
  server.maxConnections = maxConnections;
  server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  server.on('session', (session) => {
    const methods = connect();
    session.on('stream', (stream, headers) => answer(stream, methods.get(headers[':path'] ?? '')));
  });
  await once(server.listen(listen), 'listening');
  return {
    address: server.address(),
    async close() {
      const closed = once(server, 'close');
      server.close();
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}

function refuse(stream: ServerHttp2Stream, code: number, message: string): void {
  if (stream.destroyed || stream.closed || stream.headersSent) return;
  const trailers = { 'grpc-status': code, 'grpc-message': encodeURIComponent(message) };
  stream.respond({ ...responseHeaders, ...trailers }, { endStream: true });
}

function answer(stream: ServerHttp2Stream, method: ((request: Uint8Array) => Uint8Array) | undefined): void {
  // Terraform drops its streams whenever it is interrupted.
  stream.on('error', () => stream.destroy());
  if (!method) return refuse(stream, status.unimplemented, 'The sandbox does not implement this call.');

  const chunks: Buffer[] = [];
  let size = 0;
  stream.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= maxRequestBytes) chunks.push(chunk);
    else refuse(stream, status.resourceExhausted, 'The sandbox takes at most 16 MB for one object.');
  });
  stream.on('end', () => {
    if (stream.destroyed || stream.closed || stream.headersSent) return;
    try {
      const response = method(Buffer.concat(chunks).subarray(prefixLength));
      const prefix = Buffer.alloc(prefixLength);
      prefix.writeUInt32BE(response.length, 1);
      stream.respond(responseHeaders, { waitForTrailers: true });
      stream.once('wantTrailers', () => stream.sendTrailers({ 'grpc-status': status.ok }));
      stream.end(Buffer.concat([prefix, response]));
    } catch (error) {
      refuse(stream, status.internal, messageOf(error));
    }
  });
}
