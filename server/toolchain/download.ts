import { createHash } from 'node:crypto';
import { messageOf } from '../contract';
import { createDispatcher } from './network';

const stallLimitMs = 60_000;

/** fetch reports every network failure as "fetch failed", with the real one among its causes. */
function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

async function download(url: string, onPercent?: (percent: number) => void): Promise<Buffer> {
  const dispatcher = createDispatcher();
  const abort = new AbortController();
  const stall = setTimeout(() => abort.abort(new Error('nothing arrived for a minute')), stallLimitMs);
  try {
    const options = { dispatcher, signal: abort.signal };
    const response = await fetch(url, options);
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const total = Number(response.headers.get('content-length'));
    const chunks: Uint8Array[] = [];
    let received = 0;
    let reported = 0;
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      stall.refresh();
      chunks.push(part.value);
      received += part.value.length;
      const percent = total ? Math.floor((4 * received) / total) * 25 : 0;
      if (percent > reported) onPercent?.((reported = percent));
    }
    return Buffer.concat(chunks);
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
  const sums = (await download(`${release.url}/${release.sumsFile}`)).toString();
  const expected = sums
    .split('\n')
    .map((line) => line.trim().split(/\s+\*?/))
    .find(([, name]) => name === release.file)?.[0];
  if (!expected) throw new Error(`${release.sumsFile} lists no ${release.file}`);

  const bytes = await download(`${release.url}/${release.file}`, onPercent);
  const actual = createHash('sha256').update(bytes).digest('hex');
  if (actual !== expected) {
    throw new Error(`${release.file} has the checksum ${actual}, but ${expected} was published`);
  }
  return bytes;
}
