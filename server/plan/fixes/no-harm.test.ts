import fc from 'fast-check';
import { expect, test } from 'vitest';
import { uniqueBy } from '..';
import { lostAfterFix, planned } from '../testing/real-plans';

const user = fc.record({
  value: fc.constantFrom('var.a', 'var.b', 'local.a', 'local.b', '"${local.a}-x"'),
  repeat: fc.constantFrom('', 'count = 2', 'for_each = toset(["p", "q"])'),
  inModule: fc.boolean(),
});
const edit = fc.constantFrom(
  ['"alpha"', '"omega"'],
  ['"beta"', '"omega"'],
  ['USED = local.a', 'USED = local.b'],
  ['USED = local.a', 'USED = var.b'],
);

function configuration(users) {
  const blocks = users.map(({ value, repeat, inModule }, i) => {
    const opening = inModule
      ? `module "m${i}" {\n  source = "./store"`
      : `resource "terraform_data" "r${i}" {`;
    const key = i === 0 ? 'USED = local.a' : `used = ${value}`;
    return `${opening}\n  ${repeat}\n  triggers_replace = { ${key} }\n}\n`;
  });
  return {
    'main.tf': `variable "a" {}\nvariable "b" { default = "beta" }\nlocals {\n  a = var.a\n  b = "b-\${var.b}"\n}\n${blocks.join('')}`,
    'terraform.tfvars': 'a = "alpha"\n',
    'store/main.tf':
      'variable "triggers_replace" {}\nresource "terraform_data" "this" { triggers_replace = var.triggers_replace }\n',
  };
}

test('no fix adds a loss, however values and modules are shared', async () => {
  let tried = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(user, { minLength: 6, maxLength: 6 }), edit, async (users, after) => {
      const result = await planned({ before: configuration(users), after });
      const lost = result.view.losses.map(({ address }) => address);
      const offered = result.view.losses
        .flatMap(({ fixes }) => fixes)
        .filter(({ id, edits }) => edits && id.startsWith('revert'));
      for (const { id } of uniqueBy(offered, (fix) => fix.id)) {
        const left = await lostAfterFix(result, id);
        expect(lost).toEqual(expect.arrayContaining(left));
        expect(left.length).toBeLessThan(lost.length);
        tried += 1;
      }
      const ignoring = result.view.losses
        .flatMap(({ fixes }) => fixes)
        .filter(({ id }) => id.startsWith('ignore'));
      // Two callers of one module are offered the same edit.
      const distinct = uniqueBy(ignoring, ({ edits }) => JSON.stringify(edits)).map(({ id }) => id);
      if (distinct.length > 0) expect(await lostAfterFix(result, ...distinct)).toEqual([]);
    }),
    { seed: 20_261_229, numRuns: 5, endOnFailure: true },
  );
  expect(tried).toBeGreaterThan(0);
});
