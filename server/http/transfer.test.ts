import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { defaultLimits } from '../engine';
import { accessByHeader, sharedTestServer } from './testing/test-server';

const server = sharedTestServer({ createAccess: accessByHeader });
const asZip = (bytes) => new Blob([bytes], { type: 'application/zip' });

function upload(client, files: [string, Buffer][]) {
  const encoded = files.map(([path, bytes]) => ({ path, base64: bytes.toString('base64') }));
  return client.post('/playgrounds', { from: 'upload', files: encoded });
}

async function filesOfPlaygrounds(client) {
  const { playgrounds } = await client.get('/playgrounds');
  return Promise.all(playgrounds.map(async ({ id }) => (await client.get(`/workspaces/${id}`)).files));
}

describe('a workspace at both of its limits', () => {
  it('comes back whole from its download and from an export', async () => {
    const { workspaceFiles, workspaceBytes } = defaultLimits;
    const ada = server.learner();
    const { id, files } = await upload(ada, [
      ['noise.bin', randomBytes(workspaceBytes - (workspaceFiles - 1))],
      ...Array.from({ length: workspaceFiles - 1 }, (_, index) => [`f${index}.tf`, Buffer.from('\n')]),
    ]);
    const download = await ada.send('GET', `/workspaces/${id}/download`);
    expect((await upload(server.learner(), [['copy.zip', download.bytes]])).files).toEqual(files);

    const { bytes } = await ada.send('GET', '/progress/export');
    for (const body of [asZip(bytes), { base64: bytes.toString('base64') }]) {
      const home = server.learner();
      await home.post('/progress/import', body);
      expect(await filesOfPlaygrounds(home)).toEqual([files]);
    }
  });
});

describe('an export', () => {
  // Written by version 0.1. Never regenerate it: every later version has to import it.
  const old = readFileSync(path.join(import.meta.dirname, 'testing', 'export-0.1.zip'));
  const contents = { tasks: 1, passed: 1, playgrounds: 1 };

  it('of version 0.1 is imported, and its work still passes', async () => {
    const home = server.learner();
    expect(await home.post('/progress/import', asZip(old))).toEqual(contents);
    const { path: task, state } = await home.openTask('sample', 'renumber');
    expect(state).toMatchObject({ answers: { cause: { correct: true } }, verdict: { outcome: 'passed' } });
    expect((await home.post(`${task}/check`)).outcome).toBe('passed');
  });

  it('is imported after it has been unpacked and zipped again', async () => {
    const [first, second] = [server.learner(), server.learner()];
    const again = zipSync({ 'planlab-progress': { 'playgrounds/1': {}, ...unzipSync(old) }, __MACOSX: {} });
    await first.post('/progress/import', asZip(old));
    expect(await second.post('/progress/import', asZip(again))).toEqual(contents);
    expect(await filesOfPlaygrounds(second)).toEqual(await filesOfPlaygrounds(first));
  });

  it.each([
    ['cannot be unpacked', Buffer.alloc(0)],
    ['cannot be unpacked', old.subarray(0, old.length / 2)],
    ['Playground page', zipSync({ 'main.tf': new Uint8Array(1) })],
    [
      'sandbox.json is missing',
      zipSync(unzipSync(old, { filter: ({ name }) => !/^\.starts\/labs.*sandbox/.test(name) })),
    ],
  ])('that is not whole says "%s", and imports nothing', async (message, zip) => {
    const home = server.learner();
    expect(await home.send('POST', '/progress/import', asZip(zip))).toMatchObject({
      status: 400,
      message: expect.stringContaining(message),
    });
    expect(await filesOfPlaygrounds(home)).toEqual([]);
  });
});
