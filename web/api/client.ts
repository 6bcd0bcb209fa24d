import { isJsonObject } from '../../server/contract';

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

async function request<Reply>(
  method: string,
  path: string,
  body: unknown,
  options?: Options,
): Promise<Reply> {
  const init: RequestInit = { method, ...options };
  if (body instanceof Blob) {
    init.body = body;
  } else if (body !== undefined) {
    init.headers = { 'Content-Type': 'application/json' };
    init.body = JSON.stringify(body);
  }
  let response: Response;
  let text: string;
  try {
    response = await fetch(new URL(`/api${path}`, location.href), init);
    text = await response.text();
  } catch (error) {
    if (options?.signal?.aborted) throw error;
    throw new ApiError('The Planlab server cannot be reached. Is it still running?', 0);
  }
  const reply: unknown =
    text && response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : undefined;
  if (response.ok) return reply as Reply;
  const said = isJsonObject(reply) && isJsonObject(reply.error) ? reply.error.message : undefined;
  throw new ApiError(
    typeof said === 'string' ? said : `The server answered with status ${response.status}.`,
    response.status,
  );
}

/** Paths are below /api. Take reply types from server/contract with `import type`, which keeps zod out of the page. */
export const api = {
  get: <Reply>(path: string, options?: Options): Promise<Reply> => request('GET', path, undefined, options),
  post: <Reply = void>(path: string, body: unknown = {}, options?: Options): Promise<Reply> =>
    request('POST', path, body, options),
  put: <Reply = void>(path: string, body: unknown, options?: Options): Promise<Reply> =>
    request('PUT', path, body, options),
  patch: <Reply = void>(path: string, body: unknown): Promise<Reply> => request('PATCH', path, body),
  delete: <Reply = void>(path: string): Promise<Reply> => request('DELETE', path, undefined),
};

/** A template tag that escapes each value: url`/labs/${id}`. */
export function url(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}
