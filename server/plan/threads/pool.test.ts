import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainPlanJson } from './pool';
import { explain } from './work';

const planJson = readFileSync(new URL('../../../web/explain/example-plan.json', import.meta.url), 'utf8');
const large = [['main.tf', Buffer.from('# A comment\n'.repeat(5000))]] as const;

test('a thread explains a plan as this one does', async () => {
  const expected = await explain({ planJson, files: [...large], options: {} });
  expect(expected.losses.length).toBeGreaterThan(0);
  expect(await explainPlanJson(planJson, large)).toEqual(expected);
});

test('a failure in a thread reaches the caller', async () => {
  await expect(explainPlanJson('{', large)).rejects.toThrow(/JSON/);
});
