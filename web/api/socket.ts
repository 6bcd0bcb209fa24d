import { io, type Socket } from 'socket.io-client';
import type { ClientEvents, ServerEvents } from '../../server/contract';

let shared: Socket<ServerEvents, ClientEvents> | undefined;

/** The page's one connection, opened on first use. It reconnects by itself. */
export function socket(): Socket<ServerEvents, ClientEvents> {
  shared ??= io({ transports: ['websocket', 'polling'], tryAllTransports: true, reconnectionDelayMax: 3000 });
  return shared;
}

/** The server identifies a connection when it opens, so one from before a sign-in belongs to nobody. */
export function renewSocket(): void {
  shared?.disconnect().connect();
}
