import { startServer } from '../../scripts/lib/server-process.js';
import { noteSkipped } from '../../scripts/lib/skipped.js';

/**
 * Gives every spec a solo server with no progress, and tasks that start and stop further ones.
 * @param {Cypress.PluginEvents} on
 * @returns {Promise<string>} The solo server's address, the same for every spec.
 */
export async function manageServers(on) {
  let solo = await startServer();
  let soloIsUsed = false;
  // Keyed by their flags.
  /** @type {Map<string, import('../../scripts/lib/server-process.js').ServerProcess>} */
  const others = new Map();

  /** @param {string | null} url */
  const serverAt = (url) => {
    const server = !url || url === solo.url ? solo : [...others.values()].find((it) => it.url === url);
    if (!server) throw new Error(`No server was started at ${url}.`);
    return server;
  };

  on('task', {
    // Cypress reruns a test that visits a new port, so a second call must give the same server.
    async startServer(flags) {
      const key = JSON.stringify(flags ?? []);
      const server = others.get(key) ?? (await startServer({ flags: flags ?? [] }));
      others.set(key, server);
      return { url: server.url, dataDir: server.dataDir, output: server.output() };
    },
    serverOutput: (url) => serverAt(url).output(),
    async restartServer(url) {
      await serverAt(url).restart();
      return null;
    },
    async stopServer(url) {
      await serverAt(url).stop();
      for (const [key, server] of others) if (server.url === url) others.delete(key);
      return null;
    },
  });

  on('before:spec', async () => {
    if (soloIsUsed) {
      await solo.stop();
      solo = await startServer({ port: solo.port });
    }
    soloIsUsed = true;
  });
  on('after:spec', async (spec, results) => {
    for (const { title, state } of results?.tests ?? [])
      if (state === 'pending') noteSkipped([spec.relative, ...title].join(' > '));
    for (const server of [solo, ...others.values()]) {
      if (results?.stats.failures) console.error(`The server at ${server.url} printed:\n${server.output()}`);
      if (server !== solo) await server.stop();
    }
    others.clear();
  });
  on('after:run', async (results) => {
    // A long log is read from its end, where Cypress names only the spec.
    for (const { title, displayError } of 'runs' in results ? results.runs.flatMap((run) => run.tests) : [])
      if (displayError) console.error(`\nFailed: ${title.join(' > ')}\n${displayError}`);
    await solo.stop();
  });
  return solo.url;
}
