import { useEffect, useEffectEvent } from 'react';
import type { Socket } from 'socket.io-client';
import type { ServerEvents } from '../../server/contract';
import { socket } from './socket';

type Events = ServerEvents & { connect: () => void };

/** Calls the latest `handler` on each such event, for as long as the component is shown. */
export function useServerEvent<Name extends keyof Events>(name: Name, handler: Events[Name]): void {
  const onEvent = useEffectEvent((...values: unknown[]): void => {
    Reflect.apply(handler, undefined, values);
  });
  useEffect(() => {
    // socket.io's types cannot follow an event name that is a type parameter.
    const connection: Socket = socket();
    const listener = (...values: unknown[]): void => onEvent(...values);
    connection.on<string>(name, listener);
    return () => void connection.off<string>(name, listener);
  }, [name]);
}
