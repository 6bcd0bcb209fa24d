import { writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { scratchLabs, taskFolder } from '../course/testing/scratch-labs';
import { createEngine } from '../engine';
import { temporaryFolder } from '../engine/testing/workspaces';
import { checkJob } from '../grading';
import { ensureToolchain } from '../toolchain';
import { provenClaims, verify } from './index';

const engine = createEngine({ toolchain: await ensureToolchain(), jobs: [checkJob] });
afterAll(() => engine.close());

async function failures(folder) {
  const results = [];
  await verify(engine, { folders: [folder], target: 'ours' }, (result) => results.push(result));
  expect(results).toHaveLength(8);
  return Object.fromEntries(results.filter(({ error }) => error).map(({ says, error }) => [says, error]));
}

test('the lab that "planlab new" copies verifies', async () => {
  expect(await failures(scratchLabs().folder)).toEqual({});
});

test('a claim that has held is skipped until its content or the toolchain changes, and a false one never is', async () => {
  const { folder, edit } = scratchLabs();
  const cache = temporaryFolder();
  async function tried(toolchain = engine.toolchain) {
    const results = [];
    const scope = { folders: [folder], target: 'ours', proven: provenClaims(toolchain, cache) };
    await verify(engine, scope, (result) => results.push(result));
    return results.filter(({ skipped }) => !skipped).map(({ says }) => says);
  }
  expect(await tried()).toHaveLength(8);
  expect(await tried()).toEqual([]);
  edit(`${taskFolder}/task.yaml`, 'prints: [tls_private_key.key]', 'prints: [another.address]');
  expect(await tried()).toHaveLength(8);
  expect(await tried()).toEqual(['the walkthrough holds']);
  expect(await tried({ ...engine.toolchain, version: '9.9.9' })).toHaveLength(8);
});

test('each kind of false claim is caught', async () => {
  const { folder, fileOf, edit } = scratchLabs();
  const taskFile = `${taskFolder}/task.yaml`;
  edit(taskFile, '        correct: true\n', '');
  edit(
    taskFile,
    '        when: { counts: [0, 0, 0] }',
    '        correct: true\n        when: { counts: [0, 0, 0] }',
  );
  const line = edit(taskFile, '- cell: list', '- cell: list # here');
  edit(taskFile, 'prints: [tls_private_key.key]', 'prints: [another.address]');
  edit(`${taskFolder}/solutions/moved-block/main.tf`, 'to   =', 'to =');
  writeFileSync(fileOf(`${taskFolder}/solutions/state-mv/attempt.yaml`), 'title: Do nothing\n');
  edit(`${taskFolder}/mistakes/plain-rename/attempt.yaml`, 'fails: keep-key', 'fails: settled');

  expect(await failures(folder)).toEqual({
    'the walkthrough holds': expect.stringContaining(`task.yaml:${line}: `),
    'the key of prediction plain-rename is right': expect.stringMatching(
      /marked right, but its claim is false/,
    ),
    'solution moved-block passes': expect.stringMatching(/unformatted: main.tf/),
    'solution state-mv passes': expect.stringMatching(/graded "not-yet"/),
    'mistake plain-rename fails settled': expect.stringMatching(/does not fail "settled"/),
  });
});

test('a start that already passes is caught', async () => {
  const { folder, edit } = scratchLabs();
  edit(`${taskFolder}/task.yaml`, '    at: tls_private_key.release_signing\n', '');
  expect(await failures(folder)).toEqual({
    'the start does not pass': expect.stringMatching(/graded "passed"/),
    'no lazy answer passes': expect.stringMatching(/It is enough to/),
  });
});
