import { createHash } from 'node:crypto';
import { messageOf } from '../contract';
import { createDispatcher } from './network';

const stallLimitMs = 60_000;

/** fetch reports every network failure as "fetch failed", with the real one among its causes. */
function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

interface DownloadOptions {
  headers?: Record<string, string>;
  signal?: AbortSignal;
  mostBytes?: number;
  onPercent?: (percent: number) => void;
}

export async function download(
  url: string,
  { headers, signal, mostBytes = Infinity, onPercent }: DownloadOptions = {},
): Promise<{ bytes: Buffer; headers: Headers }> {
  const dispatcher = createDispatcher();
  const abort = new AbortController();
  const stall = setTimeout(() => abort.abort(new Error('nothing arrived for a minute')), stallLimitMs);
  try {
    const options = {
      dispatcher,
      headers,
      signal: signal ? AbortSignal.any([abort.signal, signal]) : abort.signal,
    };
    const response = await fetch(url, options);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    if (!response.body) return { bytes: Buffer.alloc(0), headers: response.headers };
    const total = Number(response.headers.get('content-length'));
    const chunks: Uint8Array[] = [];
    let received = 0;
    let reported = 0;
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      stall.refresh();
      chunks.push(part.value);
      received += part.value.length;
      if (received > mostBytes) throw new Error(`it is larger than ${mostBytes} bytes`);
      const percent = total ? Math.floor((4 * received) / total) * 25 : 0;
      if (percent > reported) onPercent?.((reported = percent));
    }
    return { bytes: Buffer.concat(chunks), headers: response.headers };
  } catch (error) {
    throw new Error(`could not download ${url}: ${messageOf(rootCause(error))}`, { cause: error });
  } finally {
    clearTimeout(stall);
    await dispatcher.destroy();
  }
}

/** Downloads one file of a release, and checks it against the release's list of SHA-256 sums. */
export async function downloadVerified(
  release: { url: string; file: string; sumsFile: string },
  onPercent: (percent: number) => void,
): Promise<Buffer> {
  const sums = (await download(`${release.url}/${release.sumsFile}`)).bytes.toString();
  const expected = sums
    .split('\n')
    .map((line) => line.trim().split(/\s+\*?/))
    .find(([, name]) => name === release.file)?.[0];
  if (!expected) throw new Error(`${release.sumsFile} lists no ${release.file}`);

  const { bytes } = await download(`${release.url}/${release.file}`, { onPercent });
  const actual = createHash('sha256').update(bytes).digest('hex');
  if (actual !== expected) {
    throw new Error(`${release.file} has the checksum ${actual}, but ${expected} was published`);
  }
  return bytes;
}
