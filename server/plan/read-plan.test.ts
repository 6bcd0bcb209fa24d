import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { checkPlanSize, explainPlan, readPlans, textReport } from '.';
import { testEngine } from '../engine/testing/workspaces';
import { planned } from './testing/real-plans';

let real: Awaited<ReturnType<typeof planned>>;

beforeAll(async () => {
  const before = 'resource "terraform_data" "db" { triggers_replace = "größe-1 😀" }';
  real = await planned({ before, after: ['-1', '-2'], flags: '-out=tfplan' });
});

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each<[string, (json: string) => Buffer]>([
  ['with a BOM', (json) => Buffer.from(`\uFEFF${json}`)],
  ['as PowerShell writes it', (json) => utf16(`\uFEFF${json}\r\n`)],
  ['as big-endian UTF-16', (json) => utf16(`\uFEFF${json}`).swap16()],
  ['after a replacement character of its own', (json) => Buffer.from(`log \uFFFD\n${json}`)],
  [
    'pretty-printed with CRLF',
    (json) => Buffer.from(JSON.stringify(JSON.parse(json), null, 4).replaceAll('\n', '\r\n')),
  ],
  [
    "among a CI wrapper's log lines",
    (json) => Buffer.from(`[command]terraform show -json tfplan\n${json}\n::debug::exit 0\n`),
  ],
])('reads a plan %s', (_, save) => {
  expect(readPlans(save(real.json))).toEqual([real.plan]);
});

test.each<[string, () => Buffer | Promise<Buffer>, RegExp]>([
  ['a binary plan', () => real.snapshot.files.get('tfplan')!, /binary plan.*terraform show -json/s],
  ['a state file', () => real.snapshot.files.get('terraform.tfstate')!, /state file.*terraform show -json/s],
  ['shown state', () => printed('terraform show -json'), /This is state/],
  ['an event stream', () => printed('terraform plan -json'), /event stream.*terraform show -json/s],
  ['configuration', () => real.snapshot.files.get('main.tf')!, /configuration, not a plan/],
  ['a plan cut short', () => Buffer.from(real.json.slice(0, 300)), /cut short/],
  ['a plan in Latin-1', () => Buffer.from(real.json, 'latin1').filter(Boolean), /line 1 .* Latin-1/],
  ['UTF-16 with no BOM', () => utf16(real.json), /UTF-16 with no byte order mark/],
  ['a compressed plan', () => gzipSync(real.json), /gzip/],
  ['an empty file', () => Buffer.from('\n'), /empty/],
  ['endless nesting', () => Buffer.from('['.repeat(9999) + ']'.repeat(9999)), /nested too deeply/],
  ['an unknown action', () => Buffer.from(real.json.replace('"delete"', '"Delete"')), /change\.actions\[0\]/],
  ['other JSON', () => Buffer.from('[1]'), /not a Terraform plan/],
  [
    'a later format',
    () => Buffer.from(real.json.replace(/"format_version":"1/, '"format_version":"2')),
    /format_version 2/,
  ],
  [
    'a damaged plan',
    () => Buffer.from(real.json.replace('"actions"', '"other"')),
    /resource_changes\[0\]\.change\.actions/,
  ],
])('says what %s is', async (_, bytes, message) => {
  const file = await bytes();
  expect(() => readPlans(file)).toThrow(message);
});

async function printed(command: string) {
  return Buffer.from((await testEngine().run(real.snapshot, command)).stdout);
}

test('reads a plan of nothing at all', async () => {
  const { json } = await planned({ before: 'terraform {}' });
  expect(textReport(explainPlan(readPlans(Buffer.from(json))[0]))).toContain('No changes.');
});

const explained = (json: unknown) => explainPlan(readPlans(Buffer.from(JSON.stringify(json)))[0]);

test.each<[string, (plan: { resource_changes: object[] }) => unknown]>([
  ["HCP Terraform's redaction", ({ resource_changes }) => ({ plan_format_version: '1.1', resource_changes })],
  [
    'a null module',
    (plan) => ({ ...plan, resource_changes: [{ ...plan.resource_changes[0], module_address: null }] }),
  ],
  [
    'drift with no address',
    (plan) => ({
      ...plan,
      resource_drift: [{ ...plan.resource_changes[0], name: 'other', address: undefined }],
    }),
  ],
  ['no replace_paths', (plan) => JSON.parse(JSON.stringify(plan).replace('"replace_paths"', '"other"'))],
])('finds the cause in a plan with %s', (_, rewrite) => {
  expect(explained(rewrite(JSON.parse(real.json))).losses).toMatchObject([
    {
      address: 'terraform_data.db',
      root: { kind: 'argument_changed' },
      chain: [{ attribute: 'triggers_replace' }],
    },
  ]);
});

test('a plan that failed never reads as safe', () => {
  const view = explained({ ...JSON.parse(real.json), resource_changes: [], errored: true });
  expect(view.partial).toBe('failed');
  expect(textReport(view)).toContain('Planning failed');
  expect(textReport(view)).not.toMatch(/No changes|Nothing is/);
});

test('states its size limit', () => {
  expect(() => checkPlanSize(200 * 2 ** 20)).not.toThrow();
  expect(() => checkPlanSize(200 * 2 ** 20 + 1)).toThrow('200 MB');
});
