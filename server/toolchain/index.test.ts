import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { ensureToolchain, engineNames, type Toolchain, type ToolchainOptions } from '.';
import { enginePins } from './pins';
import { release, standInEngine } from './testing/releases';

const network = setupServer();
let folder: string;
let script: string;
let published: ReturnType<typeof release>;
let progress: string[];

const ensure = (options: ToolchainOptions = {}) =>
  ensureToolchain({ onProgress: (message) => progress.push(message), ...options });
const cached = () => fs.readdirSync(path.join(folder, 'cache', 'toolchains'));
const goOffline = () => network.resetHandlers(http.all('*', () => HttpResponse.error()));

function putOnPath(name: string, text: string) {
  const file = path.join(folder, 'bin', name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o755 });
  vi.stubEnv('PATH', `${path.dirname(file)}${path.delimiter}${process.env.PATH}`);
  return file;
}

beforeAll(() => network.listen({ onUnhandledRequest: 'error' }));
afterAll(() => network.close());
beforeEach(() => {
  folder = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'planlab-toolchain-')));
  vi.stubEnv('PLANLAB_CACHE_DIR', path.join(folder, 'cache'));
  vi.stubEnv('PLANLAB_INSTALL_FROM', 'releases');
  for (const name of ['PLANLAB_TERRAFORM', 'PLANLAB_TOFU', 'PLANLAB_JAIL']) vi.stubEnv(name, '');
  script = standInEngine('terraform', folder);
  published = release('terraform', script);
  network.resetHandlers(...published.handlers);
  progress = [];
});
afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(folder, { recursive: true });
});

describe('the official releases', () => {
  it.each(engineNames)('give %s and an unpacked mirror of the pinned providers', async (engine) => {
    const binary = standInEngine(engine, folder);
    network.use(...release(engine, binary).handlers);
    const toolchain = await ensure({ engine });

    expect(fs.readFileSync(toolchain.binary, 'utf8')).toBe(binary);
    expect(toolchain.providers.map(({ name }) => name)).toEqual(['tls', 'local', 'random', 'null']);
    const asked = JSON.parse(fs.readFileSync(path.join(folder, 'asked.json'), 'utf8'));
    for (const { name, version, binary } of toolchain.providers) {
      expect(asked.terraform.required_providers[name]).toEqual({ source: `hashicorp/${name}`, version });
      expect(binary).toContain(
        path.join(toolchain.mirror, enginePins[engine].registry, 'hashicorp', name, version),
      );
      expect(fs.statSync(binary).mode & 0o100).toBeTruthy();
    }
    expect(progress).toContain('  100%');
  });

  it('refuse an archive whose checksum is not the published one', async () => {
    const { zip } = release('terraform', `${script}# altered`);
    network.use(http.get(published.zipUrl, () => new HttpResponse(zip)));
    await expect(ensure()).rejects.toThrow(/has the checksum \w+, but \w+ was published/);
    expect(cached()).toEqual([]);
  });

  it('refuse an archive that has no published checksum', async () => {
    network.use(http.get(published.sumsUrl, () => HttpResponse.text('<html>Sign in to the Wi-Fi</html>')));
    await expect(ensure()).rejects.toThrow(/SHA256SUMS lists no terraform_/);
  });

  it('name the address that failed', async () => {
    network.use(http.get(published.zipUrl, () => new HttpResponse(null, { status: 503 })));
    await expect(ensure()).rejects.toThrow(`could not download ${published.zipUrl}: the server answered 503`);
  });

  it('leave nothing after an interrupted download, and then succeed', async () => {
    const cutOff = new ReadableStream({
      start: (stream) => stream.enqueue(published.zip.slice(0, 40)),
      pull: (stream) => stream.error(new Error('connection reset')),
    });
    network.use(http.get(published.zipUrl, () => new HttpResponse(cutOff), { once: true }));
    await expect(ensure()).rejects.toThrow(/connection reset/);
    expect(cached()).toEqual([]);
    await ensure();
    expect(cached()).toHaveLength(1);
  });

  it('leave no engine behind when the providers cannot be had', async () => {
    network.use(...release('terraform', '#!/bin/sh\necho "no registry" >&2; exit 1').handlers);
    await expect(ensure()).rejects.toThrow(/no registry/);
    expect(cached()).toEqual([]);
  });

  it('are tried when the conda client fails, unless conda was insisted on', async () => {
    putOnPath('micromamba', '#!/bin/sh\necho "nothing provides terraform" >&2; exit 1');
    vi.stubEnv('PLANLAB_INSTALL_FROM', 'conda');
    await expect(ensure()).rejects.toThrow('From conda-forge: nothing provides terraform');
    vi.stubEnv('PLANLAB_INSTALL_FROM', '');
    expect(fs.readFileSync((await ensure()).binary, 'utf8')).toBe(script);
  });
});

describe('the cache', () => {
  it('needs no network once filled, even if its files get new dates', async () => {
    const first = await ensure();
    goOffline();
    progress = [];
    fs.utimesSync(first.binary, 1000, 1000);
    expect(await ensure()).toEqual(first);
    expect(progress).toEqual([]);
  });

  it('ends with one whole install when several race', async () => {
    const toolchains = await Promise.all([ensure(), ensure(), ensure(), ensure()]);
    expect(new Set(toolchains.map(({ binary }) => fs.readFileSync(binary, 'utf8')))).toEqual(
      new Set([script]),
    );
    expect(cached()).toHaveLength(1);
  });

  it("clears what a killed install left, but not a running one's work", async () => {
    const [dead, alive] = [spawnSync('true').pid, process.pid].map((pid) => `.partial-${pid}-x`);
    for (const name of [dead, alive])
      fs.mkdirSync(path.join(folder, 'cache/toolchains', name), { recursive: true });
    await ensure();
    expect(cached().filter((name) => name.startsWith('.'))).toEqual([alive]);
  });

  it.each<[string, (toolchain: Toolchain) => void]>([
    ['is missing', ({ providers }) => fs.rmSync(providers[0].binary)],
    ['has the wrong size', ({ binary }) => fs.truncateSync(binary, 5)],
    ['has changed', ({ binary }) => fs.writeFileSync(binary, script.toUpperCase())],
    ['is not executable', ({ binary }) => fs.chmodSync(binary, 0o644)],
    ['cannot be read', ({ mirror }) => fs.writeFileSync(path.join(mirror, '../manifest.json'), '[')],
  ])('is mended, with a message, when a file %s', async (finding, damage) => {
    damage(await ensure());
    progress = [];
    const { binary, providers } = await ensure();
    expect(progress[0]).toMatch(new RegExp(`is damaged: \\S+ ${finding}`));
    expect(execFileSync(binary, ['version', '-json']).toString()).toContain('9.8.7');
    expect(fs.readFileSync(providers[0].binary, 'utf8')).toBe('tls');
    expect(cached()).toHaveLength(1);
  });
});

describe('settings', () => {
  it("use the user's own binary, and fetch only providers", async () => {
    goOffline();
    const binary = putOnPath('my-terraform', script);
    for (const setting of [binary, 'my-terraform']) {
      vi.stubEnv('PLANLAB_TERRAFORM', setting);
      expect(await ensure()).toMatchObject({ binary, version: '9.8.7', providers: { length: 4 } });
    }
  });

  it.each([
    ['PLANLAB_TERRAFORM', '/no/such/file', 'is not an executable file'],
    ['PLANLAB_TERRAFORM', 'false', 'its "version -json" failed'],
    ['PLANLAB_INSTALL_FROM', 'apt', 'must be one of: auto, conda, releases'],
    ['PLANLAB_JAIL', 'no', 'must be one of: auto, off'],
  ])('refuse %s=%s', async (name, value, message) => {
    vi.stubEnv(name, value);
    await expect(ensure()).rejects.toMatchObject({
      name: 'UserError',
      message: expect.stringContaining(message),
    });
  });

  it('switch the jail off', async () => {
    vi.stubEnv('PLANLAB_JAIL', 'off');
    expect((await ensure()).jail).toMatchObject({ available: false, reason: 'PLANLAB_JAIL is set to off.' });
  });
});

describe.runIf(process.platform === 'linux')('the jail', () => {
  it("falls back on the system's bubblewrap", async () => {
    const bwrap = putOnPath('bwrap', '#!/bin/sh\necho "bubblewrap 0.8.0"');
    expect((await ensure()).jail).toEqual({ available: true, bwrap, version: '0.8.0' });
  });

  it('gives the reason and a remedy when namespaces are refused', async () => {
    putOnPath('bwrap', '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2; exit 1');
    expect((await ensure()).jail).toMatchObject({
      available: false,
      reason: expect.stringContaining('uid map: Permission denied'),
      remedy: expect.stringContaining('user namespaces'),
    });
  });

  it.each(['--disable-userns', '--uid', '--as-pid-1', '--size', '--bind'])(
    'is off where bubblewrap fails only with %s, which real runs use',
    async (flag) => {
      const refusal = `case " $* " in *" ${flag} "*) echo "bwrap: refused" >&2; exit 1 ;; esac`;
      putOnPath('bwrap', `#!/bin/sh\n${refusal}\necho "bubblewrap 0.8.0"`);
      expect((await ensure()).jail).toMatchObject({
        available: false,
        reason: expect.stringContaining('bwrap: refused'),
      });
    },
  );

  it('says so when there is no bubblewrap', async () => {
    await ensure();
    vi.stubEnv('PATH', folder);
    expect((await ensure()).jail).toMatchObject({ available: false, reason: 'bubblewrap is not installed.' });
  });
});
