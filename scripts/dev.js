import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { ensurePackages } from './lib/packages.js';
import { freePort } from './lib/server-process.js';
import { main, root, scriptOf } from './lib/shell.js';

const defaultPort = '4681';
// Work in progress may hold a migration that no release can open, so it keeps away from the real data folder.
const devData = path.join(root, 'dist', 'dev-data');

await main(async () => {
  await ensurePackages();
  const flags = process.argv.slice(2);
  const { values } = parseArgs({ args: flags, strict: false, options: { port: { type: 'string' } } });
  const serverPort = await freePort();

  // The Host header is passed on as it is, so the server takes these pages for its own.
  const target = `http://127.0.0.1:${serverPort}`;
  const { createServer } = await import('vite');
  const pages = await createServer({
    root: path.join(root, 'web'),
    configFile: path.join(root, 'vite.config.ts'),
    server: {
      host: '127.0.0.1',
      port: Number(values.port ?? defaultPort),
      // web/api/ is source, which Vite has to serve.
      proxy: { '^/api/(?![\\w-]+\\.tsx?(\\?|$))': { target }, '/socket.io': { target, ws: true } },
    },
  });
  await pages.listen();
  const { port } = new URL(pages.resolvedUrls?.local[0] ?? '');

  const serve = [
    'server/cli/main.ts',
    'serve',
    '--data-dir',
    devData,
    ...flags,
    '--port',
    String(serverPort),
  ];
  const watch = [scriptOf('tsx'), 'watch', '--clear-screen=false', '--include', 'labs/**/*', ...serve];
  const server = spawn(process.execPath, watch, { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
  createInterface(server.stdout).on('line', (line) =>
    console.log(line.replaceAll(`:${serverPort}`, `:${port}`)),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill());
  await once(server, 'close');
  await pages.close();
});
