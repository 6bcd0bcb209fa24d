import { readdirSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { startServer } from '../../scripts/lib/server-process.js';
import { webBuildFolder } from '../paths';
import { Client } from './client';
import { statusBytes } from './footprint';
import { median, repeat } from './statistics';

export interface StartUp {
  secondStartMs: number;
  /** Resident memory straight after a start. */
  idleBytes: number;
  catalogueScriptBytes: number;
}

const restarts = 5;

/** The scripts that a built module loads before it runs. Those behind `import()` load on demand. */
function staticImports(source: string): string[] {
  return [...source.matchAll(/\b(?:from|import)\s*["']\.\/([^"']+\.js)["']/g)].map(([, name = '']) => name);
}

/** The page's own scripts, the catalogue's chunk and all that they import, as the server sends them. */
async function catalogueScriptBytes(client: Client): Promise<number> {
  const page = (await client.bytes('GET', '/labs')).toString();
  const chunk = readdirSync(path.join(webBuildFolder, 'assets')).find((name) =>
    /^catalogue-page-.*\.js$/.test(name),
  );
  if (!chunk) throw new Error('The build has no chunk for the catalogue page.');
  const linked = [...page.matchAll(/"(\/[^"]+\.js)"/g)].map(([, address = '']) => address);
  const scripts = new Set([...linked, `/assets/${chunk}`]);
  let total = 0;
  for (const script of scripts) {
    const sent = await client.bytes('GET', script, undefined, { 'accept-encoding': 'gzip' });
    total += sent.length;
    // The server leaves the smallest files as they are.
    const source = sent[0] === 0x1f ? gunzipSync(sent) : sent;
    for (const name of staticImports(source.toString())) scripts.add(`/assets/${name}`);
  }
  return total;
}

export async function measureStartUp(): Promise<StartUp> {
  const server = await startServer();
  const client = new Client(server.url);
  try {
    const starts = await repeat(restarts, () => server.restart().then(server.startMs));
    const idleBytes = statusBytes(server.pid(), 'VmRSS');
    return {
      secondStartMs: median(starts),
      idleBytes,
      catalogueScriptBytes: await catalogueScriptBytes(client),
    };
  } finally {
    client.close();
    await server.stop();
  }
}
