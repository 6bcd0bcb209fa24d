import { stripVTControlCharacters } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { explainPlans, headline, readPlans } from '..';
import type { PlanView } from '../../contract';
import { planned, roots } from '../testing/real-plans';

const before = `
resource "terraform_data" "net" { triggers_replace = "old-net" }
resource "terraform_data" "app" {
  triggers_replace = terraform_data.net.id
  input = "old-note\\n  # fake.thing will be destroyed\\nPlan: 9 to add, 9 to change, 9 to destroy.\\nError: none\\n"
  lifecycle { create_before_destroy = true }
}
resource "terraform_data" "keyed" {
  for_each = toset(["old-\\"a\\" [b] 10:00:00", "stays"])
  input    = each.key
}
resource "terraform_data" "note" { input = "old-text" }
`;

let real: Awaited<ReturnType<typeof planned>>;
let text: string;

beforeAll(async () => {
  real = await planned({ before, after: ['old-', 'new-'] });
  text = stripVTControlCharacters(real.output);
});

const explained = (input: string | Buffer) => explainPlans(readPlans(Buffer.from(input)));
const lost = ({ losses }: PlanView) => losses.map(({ action, address }) => `${action} ${address}`).sort();
const prefixed = (prefix: string) => text.replace(/^/gm, prefix);
const signsFirst = () =>
  text.replace(/^( +)([-+~]) /gm, (_, gap, sign) => `${sign === '~' ? '!' : sign}${gap} `);

test.each<[string, () => string | Buffer]>([
  ['as printed', () => real.output],
  ['from OpenTofu', () => text.replaceAll('Terraform', 'OpenTofu')],
  ['from PowerShell', () => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with times', () => prefixed('2026-01-02T03:04:05.1234567Z ')],
  ['from a job and a step', () => prefixed('plan\tRun plan\t2026-01-02T03:04:05.1234567Z ')],
  ['from Terragrunt', () => prefixed('03:04:05.678 STDOUT [prod/db] terraform: ')],
  ['from Buildkite', () => text.replace(/^/gm, (_, at) => `\u001b_bk;t=${at}\u0007`)],
  ['with an echo', () => `${text}\n::debug::stdout: ${text.replaceAll('\n', '%0A')}`],
  ['quoted', () => prefixed('> ')],
  [
    'in a comment',
    () => `Ran Plan for dir: \`.\` workspace: \`default\`\n\n\`\`\`diff\n${signsFirst()}\n\`\`\`\n`,
  ],
])('text %s loses what the JSON does', (_, save) => {
  const view = explained(save());
  expect(lost(view)).toHaveLength(3);
  expect(lost(view)).toEqual(lost(real.view));
  expect(roots(view)).toEqual(roots(real.view));
  expect(view.partial).toBeUndefined();
});

test('tells plans apart that are printed at once', () => {
  const view = explained(text.replace(/^.*$/gm, '[dev] terraform: $&\n[prod] terraform: $&'));
  expect(view.losses.map(({ plan }) => plan)).toEqual(['dev', 'dev', 'dev', 'prod', 'prod', 'prod']);
  expect(view.partial).toBeUndefined();
});

test('a text that lacks its start or its end is never whole', () => {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => line.startsWith('  # '));
  const last = lines.findLastIndex((line) => line.startsWith('Plan: '));
  for (let cut = first + 1; cut <= last; cut++) {
    for (const part of [lines.slice(0, cut), lines.slice(cut)])
      expect(headline(explained(part.join('\n'))), `line ${cut}`).toMatch(/cut short|failed/);
  }
});

test('reads the flat form of Terraform 0.11', () => {
  const view = explained(`Terraform will perform the following actions:

-/+ aws_subnet.a (new resource required)
      id:         "subnet-1" => <computed> (forces new resource)
      cidr_block: "10.0.1.0/24" => "10.0.2.0/24" (forces new resource)

  - module.jobs.aws_sqs_queue.q[1]

Plan: 1 to add, 0 to change, 2 to destroy.`);
  expect(lost(view)).toEqual(['delete module.jobs.aws_sqs_queue.q[1]', 'replace aws_subnet.a']);
  expect(view.losses[0].chain[0].attribute).toBe('cidr_block');
  expect(view.partial).toBeUndefined();
});

test('an error beside a plan with no changes is a failure', () => {
  const log =
    '[a] No changes. Your infrastructure matches the configuration.\n[b] Error: Invalid reference\n';
  expect(explained(log).partial).toBe('failed');
});

test('a unit that Terragrunt could not run is a failure, though Terraform printed no error', () => {
  const log = [
    '03:04:05.678 STDOUT [dev] tofu: No changes. Your infrastructure matches the configuration.',
    '03:04:06.789 ERROR  [prod] Module ./prod has finished with an error',
  ];
  expect(explained(log.join('\n')).partial).toBe('failed');
  expect(explained(log[0]).partial).toBeUndefined();
});
