import { expect, test } from 'vitest';
import { explainPlans } from '.';
import { parseSources } from './node';
import { planned } from './testing/real-plans';

const config = (zone: string) => `resource "terraform_data" "db" { triggers_replace = "${zone}" }\n`;

test("finds the plan's root module in a repository, or says that it cannot", async () => {
  const { plan } = await planned({ before: config('east'), after: config('west') });
  const among = async (files: Record<string, string>) =>
    explainPlans([plan], await parseSources(Object.entries(files)));

  const found = await among({ 'envs/dev/main.tf': config('north'), 'envs/prod/main.tf': config('west') });
  expect(found.losses[0].location?.file).toBe('envs/prod/main.tf');
  expect(found.notes).toEqual(['The root module is `envs/prod`.']);

  const twins = await among({ 'a/main.tf': config('west'), 'b/main.tf': config('west') });
  const unrelated = await among({ 'main.tf': 'resource "a_b" "c" {}\n' });
  for (const { losses, warnings } of [twins, unrelated]) {
    expect(losses[0].location).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining('configuration was not used')]);
  }
});
