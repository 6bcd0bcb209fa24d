import { expect, test } from 'vitest';
import { contextOf } from '../engine';
import { play, testEngine, withFiles, workspace } from '../engine/testing/workspaces';
import { tryFixes } from './fix-trials';
import { makeFix, setupFor } from './make-fix';

async function changed(before: string, after: string, others = {}, flags = '') {
  const engine = testEngine();
  const applied = await play(engine, workspace(before, others), `terraform apply -auto-approve ${flags}`);
  return { engine, snapshot: withFiles(applied, { 'main.tf': after }) };
}

test('ranks fixes by what a plan shows, and marks one that fails or adds a loss', async () => {
  const config = (zone: string, guard: string) => `
variable "zone" {
  default = "${zone}"
  ${guard}
}
locals { size = "${zone === 'east' ? 'small' : 'large'}" }
resource "terraform_data" "disk" { triggers_replace = var.zone }
resource "terraform_data" "server" { triggers_replace = local.size }
resource "terraform_data" "follower" { triggers_replace = terraform_data.server.id }
resource "terraform_data" "alarm" { count = ${zone === 'east' ? '1' : 'local.size == "large" ? 1 : 0'} }`;
  const guard = 'validation {\n condition = var.zone != "east"\n error_message = "East is closed."\n}';
  const { engine, snapshot } = await changed(config('east', ''), config('west', guard));
  const { fixes } = await tryFixes(engine, setupFor(snapshot), {});
  expect(fixes.map(({ id, outcome, saves }) => [id.split(':')[0], outcome, saves.length])).toEqual([
    ['ignore', 'helps', 2],
    ['ignore', 'helps', 1],
    ['revert', 'adds-loss', 0],
    ['revert', 'fails', 0],
  ]);
  expect(fixes[0].result).toContain('but still replaces `terraform_data.disk`');
  expect(fixes[2].result).toContain('destroys `terraform_data.alarm[0]`');
});

test("plans with the command's own flags, and mends a wrong variable file in the run context", async () => {
  const code = 'variable "env" {}\nresource "terraform_data" "db" { triggers_replace = var.env }\n';
  const files = { 'live.tfvars': 'env = "live"\n', 'test.tfvars': 'env = "test"\n' };
  const { engine, snapshot } = await changed(code, code, files, '-var-file=live.tfvars');
  const setup = setupFor(snapshot, 'terraform apply -auto-approve -var-file test.tfvars');
  const [fix] = (await tryFixes(engine, setup, {})).fixes;
  expect(fix).toMatchObject({ outcome: 'helps', applies: true, files: [] });
  const made = await makeFix(engine, setup, fix.steps[0], {});
  expect('snapshot' in made && contextOf(made.snapshot).varFiles).toEqual(['live.tfvars']);
});

test('completes a move that saves nothing alone with the edit that it uncovers', async () => {
  const config = (name: string, zone: string) =>
    `resource "terraform_data" "${name}" {\n  input = { a = 1, b = 2, c = 3 }\n  triggers_replace = "${zone}"\n}\n`;
  const { engine, snapshot } = await changed(config('old', 'east'), config('new', 'west'));
  const { fixes } = await tryFixes(engine, setupFor(snapshot), {});
  expect(fixes).toMatchObject([
    { outcome: 'helps', files: [{ path: 'main.tf' }, { path: 'moved.tf' }] },
    { outcome: 'helps', title: expect.stringMatching(/^Move it in state.*, and keep the old/) },
  ]);
});
