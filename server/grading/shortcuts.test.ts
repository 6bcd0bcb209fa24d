import { describe, expect, test } from 'vitest';
import { attempt, bundledTask } from './testing/attempts';

const apply = { run: 'terraform apply -auto-approve' };

describe('a pool that an autoscaler owns', () => {
  const pool = 'ignore-changes/the-autoscaler';
  const sale = { event: 'sale' };
  const bigger = { edit: 'main.tf', from: 'e2-standard-4', to: 'e2-standard-8' };
  const size = (to) => ({ edit: 'main.tf', from: '  node_count = 3', to });
  const ignore = (what) => size(`  node_count = 3\n  lifecycle { ignore_changes = ${what} }`);
  const solved = [sale, bigger, ignore('[node_count]'), apply];
  const thenIgnore = (what) => [...solved, { edit: 'main.tf', from: '[node_count]', to: what }];

  test.each([
    ['all', /ignores every change to `google_container_node_pool.web`/],
    ['[node_count, node_config]', /if `node_config.machine_type` were changed/],
  ])('fails with ignore_changes = %s, added after the apply', async (what, reason) => {
    const { failed, findings } = await attempt(pool, thenIgnore(what));
    expect(failed).toEqual(['nothing-silenced']);
    expect(findings).toEqual([{ text: expect.stringMatching(reason) }]);
  });

  test('may ignore everything where the task allows it, or its lab is not strict', async () => {
    for (const setting of [{ may_ignore: ['google_container_node_pool.web'] }, { strict: false }]) {
      const { outcome } = await attempt({ ...bundledTask(pool), ...setting }, thenIgnore('all'));
      expect(outcome).toBe('passed');
    }
  });

  test("fails with the probe's size written in", async () => {
    const { failed, findings } = await attempt(pool, [bigger, size('  node_count = 14')]);
    expect(failed).toEqual(['size-left-alone']);
    expect(findings[0].text).toContain('an apply would change `node_count`');
  });

  test('fails once it has been scaled down, even if the size comes back', async () => {
    const { failed, findings } = await attempt(pool, [sale, bigger, apply, ignore('[node_count]'), sale]);
    expect(failed).toEqual(['size-left-alone']);
    expect(findings[0].text).toContain('`node_count` was changed by a command that you ran');
  });

  test('passes when the size is first copied in, and only then ignored', async () => {
    const copied = size('  node_count = 9');
    const ignored = {
      edit: 'main.tf',
      from: '= 9',
      to: '= 9\n  lifecycle { ignore_changes = [node_count] }',
    };
    expect((await attempt(pool, [sale, bigger, copied, apply, ignored])).outcome).toBe('passed');
  });
});

describe("a subnet for the server's VPC", () => {
  const task = 'subnet-cidr/keep-the-server';
  const subnetIn = (vpc) => ({
    append: 'main.tf',
    text: `resource "aws_subnet" "wide" {\n vpc_id = ${vpc}.id\n cidr_block = "10.0.8.0/22"\n}`,
  });

  test('fails in a second VPC that has the same tag', async () => {
    const text = 'resource "aws_vpc" "twin" {\n cidr_block = "10.0.0.0/16"\n tags = { Name = "shop" }\n}';
    const { failed } = await attempt(task, [{ append: 'main.tf', text }, subnetIn('aws_vpc.twin')]);
    expect(failed).toEqual(['new-range']);
  });

  test('passes when the VPC has another label, beside a helper that is frozen on purpose', async () => {
    const text = `moved {\n from = aws_vpc.shop\n to = aws_vpc.main\n}
resource "terraform_data" "born" {\n input = timestamp()\n lifecycle { ignore_changes = all }\n}`;
    const steps = [
      { edit: 'main.tf', from: '"aws_vpc" "shop"', to: '"aws_vpc" "main"' },
      { edit: 'main.tf', from: 'aws_vpc.shop', to: 'aws_vpc.main', all: true },
      { write: 'more.tf', text },
      subnetIn('aws_vpc.main'),
    ];
    expect((await attempt(task, steps)).outcome).toBe('passed');
  });
});
