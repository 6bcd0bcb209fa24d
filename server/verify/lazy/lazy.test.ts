import { expect, test } from 'vitest';
import { proveClaims } from '../../course';
import { bundledTask, engine, starts } from '../../grading/testing/attempts';
import { lazyClaim } from './index';

// Each test takes a guard away from a bundled task, and expects the answer that it stopped to be found.

async function resultOf(task) {
  const results = [];
  await proveClaims([lazyClaim(engine, starts, task)], (result) => results.push(result));
  return results[0];
}

function without(name, ruleId) {
  const task = bundledTask(name);
  return { ...task, rules: task.rules.filter(({ id }) => id !== ruleId) };
}

function kindsIn(problem) {
  return [...problem.matchAll(/It is enough to .* \((.+)\)\./g)].map(([, kind]) => kind);
}

test('in a lab that is not strict, answers that pass are a warning', async () => {
  const task = { ...without('ignore-changes/the-autoscaler', 'size-left-alone'), strict: false };
  const { error, warning, notes } = await resultOf(task);
  expect(error).toBeUndefined();
  expect(kindsIn(warning)).toEqual(['ignore-everything', 'hard-code']);
  expect(notes).toContainEqual(expect.stringMatching(/^drop-from-state: .*: fails keep-pool/));
});

test('a rule that any VPC can meet lets a look-alike through', async () => {
  const task = bundledTask('subnet-cidr/move-the-range');
  const rules = task.rules.map((rule) =>
    rule.with ? { ...rule, with: { ...rule.with, vpc_id: { $of: { type: 'aws_vpc' } } } } : rule,
  );
  expect(kindsIn((await resultOf({ ...task, rules })).error)).toEqual(['look-alike']);
});

test('an object that may be replaced can be deleted, unless the author accepts that', async () => {
  const task = without('first-plan/first-change', 'notes');
  const { error } = await resultOf({ ...task, accepts_lazy: { 'look-alike': 'Not so.' } });
  expect(error).toContain('delete the block of `local_file.notes` (delete-the-block)');

  const accepted = { 'delete-the-block': 'The notes do not matter.', 'look-alike': 'Not so.' };
  const needless = await resultOf({ ...task, accepts_lazy: accepted });
  expect(needless.error).toContain('No "look-alike" answer passes.');
});
