import type { z } from 'zod';
import {
  isJsonObject,
  type ParamNames,
  type ReplyOf,
  type RouteBelow,
  type RouteKey,
  type Routes,
} from '../../server/contract';

/** `status` is 0 when the server could not be reached. The message is written for people. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
    this.name = 'ApiError';
  }

  /** Whether the same request could succeed later. */
  get transient(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

type Options = Pick<RequestInit, 'signal' | 'keepalive'>;

/** A part whose fields are all optional may be left out. */
type Part<Name extends string, Value> = object extends Value
  ? { [_ in Name]?: Value }
  : { [_ in Name]: Value };

/** What a route needs: a value for each name in its path, less those that are `Known`, and any query and body. */
export type Input<Key extends RouteKey, Known extends string = never> = Record<
  Exclude<ParamNames<Key>, Known>,
  string | number
> &
  (Routes[Key] extends { query: infer Schema } ? Part<'query', z.input<Schema>> : unknown) &
  (Routes[Key] extends { body: infer Schema }
    ? Part<'body', z.input<Schema> | (Routes[Key] extends { takesZip: true } ? Blob : never)>
    : unknown) &
  Options;

export type Arguments<Key extends RouteKey, Known extends string = never> =
  object extends Input<Key, Known> ? [input?: Input<Key, Known>] : [input: Input<Key, Known>];

/** Calls the routes whose path begins with `Path`. The names in `Path` have their values already. */
export type Api<Path extends string> = <Key extends RouteBelow<Path>>(
  key: Key,
  ...input: Arguments<Key, ParamNames<Path>>
) => Promise<ReplyOf<Key>>;

interface AnyInput extends Options {
  [name: string]: unknown;
  query?: object;
}

function addressOf(key: string, { query = {}, ...params }: AnyInput): string {
  const path = key
    .replace(/^\w+ /, '/api')
    .replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params[name])));
  const search = new URLSearchParams(
    Object.entries(query).filter(([, value]) => value !== undefined),
  ).toString();
  return search ? `${path}?${search}` : path;
}

async function request(key: string, input: AnyInput): Promise<unknown> {
  const [method] = key.split(' ');
  const { signal, keepalive, body = method === 'POST' ? {} : undefined } = input;
  const init: RequestInit = { method, signal, keepalive };
  if (body instanceof Blob) {
    init.body = body;
  } else if (body !== undefined) {
    init.headers = { 'Content-Type': 'application/json' };
    init.body = JSON.stringify(body);
  }
  let response: Response;
  let text: string;
  try {
    response = await fetch(new URL(addressOf(key, input), location.href), init);
    text = await response.text();
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new ApiError('The Planlab server cannot be reached. Is it still running?', 0);
  }
  const reply: unknown =
    text && response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : undefined;
  if (response.ok) return reply;
  const said = isJsonObject(reply) && isJsonObject(reply.error) ? reply.error.message : undefined;
  throw new ApiError(
    typeof said === 'string' ? said : `The server answered with status ${response.status}.`,
    response.status,
  );
}

export function apiBelow<Path extends string>(
  _path: Path,
  known: Record<ParamNames<Path>, string>,
): Api<Path> {
  // The server's handler is compiled against the same row of the table, so the reply has that row's type.
  return ((key: string, input?: object) => request(key, { ...known, ...input })) as Api<Path>;
}

/** Calls a route of the table in server/contract/routes.ts: `api('GET /labs/:lab', { lab })`. */
export const api = apiBelow('/', {});

/** For a link to a download. */
export function apiHref<Key extends RouteBelow<'/', 'GET'>>(key: Key, ...[input]: Arguments<Key>): string {
  return addressOf(key, Object.assign({}, input));
}

/** A template tag for a page's address, which escapes each value: url`/labs/${id}`. */
export function url(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}
