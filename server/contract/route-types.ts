import type { z } from 'zod';
import type { routes } from './routes';

export type Routes = typeof routes;

/** A method and a path, such as `GET /labs/:lab`. */
export type RouteKey = keyof Routes;

/** The routes with one of these methods, whose path begins with `Path`. */
export type RouteBelow<Path extends string, Method extends string = string> = Extract<
  RouteKey,
  `${Method} ${Path}${string}`
>;

/** `'lab' | 'task'` for `/labs/:lab/tasks/:task`. */
export type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer After}`
    ? Name | ParamNames<After>
    : Rest extends `${infer Name}.${string}`
      ? Name
      : Rest
  : never;

export type ReplyOf<Key extends RouteKey> = NonNullable<Routes[Key]['reply']['value']>[0];

/** A route's body or query, as the server has it once it is parsed. */
export type Parsed<Key extends RouteKey, Part extends 'body' | 'query'> =
  Routes[Key] extends Record<Part, infer Schema> ? z.output<Schema> : never;
