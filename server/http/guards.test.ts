import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { maxUploadBytes } from '../contract';
import { temporaryFolder } from '../engine/testing/workspaces';
import { createOriginCheck } from './origin-check';
import { accessByHeader, sharedTestServer, startTestServer } from './testing/test-server';

const server = sharedTestServer({
  createAccess: (services) => ({
    ...accessByHeader(services),
    mayWatch: (learner) => learner === 'instructor',
    showsLab: (learner) => learner !== 'outsider',
    taskLock: (_learner, task) => (task.id === 'relabel' ? 'Not yet.' : null),
    answerLock: () => 'A poll is open.',
    solutionsOpen: () => false,
  }),
});

const reads = ['', '/file?path=main.tf', '/plan', '/cloud', '/history', '/download'];
const writes = [
  'folder',
  'rename',
  'input',
  'cancel',
  'format',
  'validate',
  'live-plan',
  'fixes',
  'fixes/x',
  'cloud',
  'rewind',
  'reset',
]
  .map((name) => ['POST', `/${name}`])
  .concat([
    ['PUT', '/file'],
    ['DELETE', '/file?path=main.tf'],
  ]);

describe('access', () => {
  it("hides one learner's workspace from another, and lets a watcher only read", async () => {
    const owner = server.learner();
    const { id } = await owner.post('/playgrounds', { from: 'blank' });
    for (const [name, onRead, onWrite] of [
      ['stranger', 404, 404],
      ['instructor', 200, 403],
    ]) {
      const client = server.learner(name);
      for (const path of reads)
        expect((await client.send('GET', `/workspaces/${id}${path}`)).status, path).toBe(onRead);
      for (const [method, path] of writes) {
        expect((await client.send(method, `/workspaces/${id}${path}`, {})).status, path).toBe(onWrite);
      }
      expect((await client.send('DELETE', `/playgrounds/${id}`)).status).toBe(onWrite);
      expect((await client.get('/playgrounds')).playgrounds).toEqual([]);
    }
    await expect(server.learner('stranger').watch(id)).rejects.toThrow('no such workspace');

    const instructor = server.learner('instructor');
    const watching = await instructor.watch(id);
    await (await owner.watch(id)).run('ls');
    await watching.printed('main.tf');
    expect((await instructor.get(watching.path)).readOnly).toBe(true);
  });

  it("does not take an entry of someone else's history", async () => {
    const [one, other] = [server.learner(), server.learner()];
    const [theirs, own] = await Promise.all(
      [one, other].map((client) => client.post('/playgrounds', { from: 'blank' })),
    );
    const [{ id: entry }] = await one.get(`/workspaces/${theirs.id}/history`);
    expect((await other.send('GET', `/workspaces/${own.id}/history/${entry}`)).status).toBe(404);
    expect((await other.send('POST', `/workspaces/${own.id}/rewind`, { entry })).status).toBe(404);
  });

  it('decides which labs, tasks, answers and solutions are open', async () => {
    const client = server.learner();
    const post = (path) => client.send('POST', `/labs/sample/tasks/${path}`, { choices: [1] });
    expect(await post('relabel/open')).toMatchObject({ status: 403, message: 'Not yet.' });
    expect(await post('renumber/questions/cause')).toMatchObject({ status: 403, message: 'A poll is open.' });
    expect((await post('renumber/solution')).status).toBe(403);
    expect((await client.get('/labs/sample')).progress.tasks.relabel.locked).toBe('Not yet.');
    expect((await server.learner('outsider').get('/labs')).labs).toEqual([]);
    expect((await server.learner('outsider').send('GET', '/labs/sample')).status).toBe(404);
  });
});

describe('Host and Origin', () => {
  function statusWith(headers: Record<string, string>, path: string) {
    return new Promise((resolve, reject) => {
      get(server.url + path, { headers }, (response) => resolve(response.resume().statusCode)).on(
        'error',
        reject,
      );
    });
  }

  it.each(['/api/status', '/socket.io/?EIO=4&transport=polling'])('are checked on %s', async (path) => {
    expect(await statusWith({ origin: server.url }, path)).toBe(200);
    expect(await statusWith({ host: 'other.test' }, path)).toBe(403);
    expect(await statusWith({ origin: 'http://other.test' }, path)).toBe(403);
    expect(await statusWith({ origin: 'http://127.0.0.1:1' }, path)).toBe(403);
    expect(await statusWith({ origin: 'null' }, path)).toBe(403);
  });

  it('are checked on a WebSocket', async () => {
    await expect(server.client({ origin: 'http://other.test' }).connect()).rejects.toThrow();
    expect((await server.client({ origin: server.url }).connect()).connected).toBe(true);
  });

  it('allow addresses and the public name on a network, but no other name', () => {
    const objectionTo = createOriginCheck({ host: '0.0.0.0', port: 80, publicUrl: 'https://lab.test' });
    const allows = (host: string, origin?: string) =>
      objectionTo({ headers: { host, origin } }) === undefined;
    expect(allows('192.0.2.7:4680', 'http://192.0.2.7:4680')).toBe(true);
    expect(allows('lab.test', 'https://lab.test')).toBe(true);
    expect(allows('127.0.0.1.other.test')).toBe(false);
    expect(allows('other.test@localhost')).toBe(false);
  });
});

describe('bad input', () => {
  it('gets a message, over HTTP and the socket', async () => {
    const headers = { 'Content-Type': 'application/json' };
    const malformed = await fetch(`${server.url}/api/playgrounds`, { method: 'POST', headers, body: '{' });
    expect(malformed.status).toBe(400);
    const client = server.learner();
    expect((await client.send('POST', '/playgrounds', { from: 'blank', title: ' ' })).message).toBe(
      'Give the playground a name.',
    );
    for (const [method, route, bytes] of [
      ['PATCH', '/playgrounds/any', 16 * 1024 * 1024],
      ['POST', '/playgrounds', 1.5 * maxUploadBytes],
    ]) {
      expect((await client.send(method, route, { title: 'x'.repeat(bytes) })).status).toBe(413);
    }
    expect((await client.send('GET', '/nothing')).status).toBe(404);

    const socket = await client.connect();
    socket.emit('watch');
    socket.emit('unwatch', null);
    expect(await socket.emitWithAck('watch', 7)).toMatchObject({ ok: false, error: { kind: 'invalid' } });
  });
});

describe('the browser app', () => {
  it('is served for any page, compressed and under a content security policy', async () => {
    const webFolder = path.join(temporaryFolder(), '.hidden', 'web');
    mkdirSync(path.join(webFolder, 'assets'), { recursive: true });
    writeFileSync(path.join(webFolder, 'index.html'), '<title>app</title>');
    writeFileSync(path.join(webFolder, 'assets', 'app.js'), '// script\n'.repeat(500));
    const { url } = await startTestServer({ webFolder });

    const page = await fetch(`${url}/labs/sample`);
    expect(await page.text()).toBe('<title>app</title>');
    expect(page.headers.get('Content-Security-Policy')).toContain("script-src 'self' 'wasm-unsafe-eval';");
    const script = await fetch(`${url}/assets/app.js`);
    expect(script.headers.get('Content-Encoding')).toMatch(/gzip|br/);
    expect(script.headers.get('Cache-Control')).toContain('immutable');
    expect((await fetch(`${url}/assets/gone.js`)).status).toBe(404);
  });
});
