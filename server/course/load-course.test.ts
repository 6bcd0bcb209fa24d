import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findTask, labView, loadCourse, solutionViews } from './index';
import { scratchLabs, taskFolder } from './testing/scratch-labs';

const taskFile = `${taskFolder}/task.yaml`;
const mistakeFile = `${taskFolder}/mistakes/plain-rename/attempt.yaml`;

test.each([
  ['lab.md', 'minutes: 10', 'minutes: soon', /"minutes" has the wrong type/, /number/],
  ['lab.md', 'minutes: 10', 'prerequisites: [nowhere]\nminutes: 10', /no lab "nowhere"/, /id/],
  ['lab.md', '::predict{#plain-rename}', '::predict{#other}', /"other" is not defined/, /predictions/],
  ['lab.md', '::predict{#plain-rename}', '::guess{#plain-rename}', /not a kind of cell/, /predict/],
  ['lab.md', '::task{#rename-the-block}', '::task{#missing}', /no task "missing"/, /tasks\/missing/],
  [taskFile, 'hints:', 'hnits:', /"hnits" is not a setting/, /Did you mean "hints"/],
  [taskFile, '    at: tls', '    att: tls', /"att" is not a setting/, /Did you mean "at"/],
  [taskFile, 'title: Rename the block', 'title: Rename: the block', /not valid YAML/, /quote/],
  [
    taskFile,
    'when: { counts: [0, 0, 0] }',
    'when: { counts: none }',
    /counts" has the wrong type/,
    /Make it/,
  ],
  [taskFile, '  - cell: list', '  - cell: lost', /no run cell "lost"/, /id/],
  [mistakeFile, 'fails: keep-key', 'fails: keep-it', /must name the rule/, /keep-key/],
])('%s with %s as %s names the line and the fix', (name, from, to, message, fix) => {
  const { folder, fileOf, edit } = scratchLabs();
  const line = edit(name, from, to);
  const { labs, problems } = loadCourse([folder]);
  expect(problems).toEqual([
    {
      lab: 'ours',
      file: fileOf(name),
      line,
      message: expect.stringMatching(message),
      fix: expect.stringMatching(fix),
    },
  ]);
  expect(labs.map(({ id }) => id)).toEqual(['other']);
});

test('a task must name something that survives', () => {
  const { folder, edit } = scratchLabs();
  edit(taskFile, 'keep: [tls_private_key.key]\n    at: tls_private_key.release_signing', 'destroy: [x.y]');
  expect(loadCourse([folder]).problems[0].message).toMatch(/No object has to survive/);
});

test('asking for a broken lab gives its problem', () => {
  const { folder, fileOf } = scratchLabs();
  rmSync(fileOf(taskFile));
  expect(() => findTask(loadCourse([folder]), 'ours', 'rename-the-block')).toThrow(
    /task.yaml:1: This file is missing/,
  );
});

test('files saved on Windows load as they would anywhere', () => {
  const { folder, fileOf } = scratchLabs();
  for (const name of ['lab.md', taskFile]) {
    writeFileSync(fileOf(name), `\uFEFF${readFileSync(fileOf(name), 'utf8').replaceAll('\n', '\r\n')}`);
  }
  const [other, ours] = loadCourse([folder]).labs.map(labView);
  expect({ ...ours, id: 'other' }).toEqual(other);
  expect(ours.steps[0].cells.map(({ kind }) => kind)).toEqual(['predict', 'prose', 'run', 'task', 'prose']);
});

test('a task has the live plan unless it switches it off', () => {
  const { folder, edit } = scratchLabs();
  edit(taskFile, 'hints:', 'livePlan: false\nhints:');
  const views = loadCourse([folder]).labs.map(labView);
  expect(views.map(({ id, steps }) => [id, steps[0].livePlan])).toEqual([
    ['other', true],
    ['ours', false],
  ]);
});

test('a solution is shown as its changed files and its commands', () => {
  const task = findTask(loadCourse([scratchLabs().folder]), 'ours', 'rename-the-block');
  const [moved, stateMv] = solutionViews(task, task.start);
  expect(moved.files).toEqual([
    {
      path: 'main.tf',
      before: expect.not.stringContaining('moved'),
      after: expect.stringContaining('moved {'),
    },
  ]);
  expect(stateMv.after).toEqual([expect.stringMatching(/^terraform state mv /)]);
});
