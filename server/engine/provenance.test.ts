import { rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { defaultContext } from '../contract';
import { createEngine, inventory, readFolder, readState, stateWasEdited, writeFolder } from '.';
import { play, temporaryFolder, toolchain, withFiles, workspace } from './testing/workspaces';

const engine = createEngine({ toolchain });
afterAll(() => engine.close());

const code = 'resource "terraform_data" "note" { input = "written" }\n';
const built = await play(engine, workspace(code), 'terraform apply -auto-approve');
const honest = built.files.get('terraform.tfstate').toString();
const forge = (text) => text.replaceAll('written', 'forged');
const forged = forge(honest);
// Each route ends in a state with contents that no earlier state had.
const changedCode = `${code}resource "terraform_data" "more" {}\n`;
const apply = 'apply -auto-approve';
const toDefault = '-state-out=terraform.tfstate';

const routes = [
  ['-chdir', 'sub/terraform.tfstate', [`-chdir=sub ${apply} -state-out=../terraform.tfstate`]],
  ['-state, with any name', 'copy.txt', [`${apply} -state copy.txt ${toDefault}`]],
  [
    '-state-out, then state push',
    'copy',
    ['taint -state=copy -state-out=next terraform_data.note', 'state push -force next'],
  ],
  [
    'TF_WORKSPACE',
    'terraform.tfstate.d/b/terraform.tfstate',
    [`TF_WORKSPACE=b taint ${toDefault} terraform_data.note`],
  ],
  ['workspace new -state', 'copy', ['workspace new -state=copy b', `taint ${toDefault} terraform_data.note`]],
  ['state mv -state', 'copy', [`state mv -state=copy ${toDefault} terraform_data.note terraform_data.b`]],
  ['a saved plan', 'copy', ['plan -state=copy -out=saved', 'apply saved']],
  [
    'a redirect',
    'sub/terraform.tfstate',
    ['-chdir=sub taint terraform_data.note', '-chdir=sub state pull > terraform.tfstate'],
  ],
  [
    "a local backend's path",
    'kept/state.json',
    ['-chdir=kept init', '-chdir=kept taint -state-out=../terraform.tfstate terraform_data.note'],
  ],
];

function startWith(file, state) {
  return withFiles(built, {
    'main.tf': changedCode,
    'sub/main.tf': changedCode,
    'kept/main.tf': 'terraform {\n backend "local" { path = "state.json" }\n}',
    [file]: state,
  });
}

function typed(start, lines) {
  return play(engine, start, ...lines.map((line) => line.replace(/^(TF_\S+ )?/, '$1terraform ')));
}

async function inFolder(folder, lines) {
  for (const line of lines) {
    const args = line.split(' ');
    const env = args[0].startsWith('TF_') ? Object.fromEntries([args.shift().split('=')]) : {};
    let output = '';
    const write = (text) => (output += text);
    expect(await engine.runInFolder({ folder, args, env }, { write }), output).toBe(0);
  }
  return readFolder(folder);
}

function checkOut(start) {
  const folder = temporaryFolder();
  writeFolder(folder, start);
  return folder;
}

describe.each([
  ['in the terminal', typed, routes],
  [
    'in a folder',
    (start, lines) => inFolder(checkOut(start), lines),
    routes.filter(([name]) => /^-state,|workspace new|saved|backend/.test(name)),
  ],
])('%s', (_, run, chosen) => {
  test.each(chosen)('a state that comes through %s is as good as its source', async (_, file, lines) => {
    const fromHonest = await run(startWith(file, honest), lines);
    expect(readState(fromHonest, defaultContext).instances).not.toEqual(readState(built).instances);
    expect(stateWasEdited(fromHonest)).toBe(false);
    expect(stateWasEdited(await run(startWith(file, forged), lines))).toBe(true);
  });

  test('a plan file that Terraform did not write is not trusted', async () => {
    const planned = await run(startWith('unused', ''), ['plan -out=saved']);
    const entries = unzipSync(planned.files.get('saved'));
    const tfstate = strToU8(forge(Buffer.from(entries.tfstate).toString()));
    const files = new Map(planned.files).set('saved', Buffer.from(zipSync({ ...entries, tfstate })));
    expect(stateWasEdited(await run({ ...planned, files }, ['apply saved']))).toBe(true);
  });
});

test('a plan that was saved before plans were listed still applies', async () => {
  const planned = await typed(startWith('unused', ''), ['plan -out=saved']);
  const older = { ...planned, record: { ...planned.record, soundPlans: undefined } };
  expect(stateWasEdited(await typed(older, ['apply saved']))).toBe(false);
});

test('an edited state that no command reads is held against nobody', async () => {
  expect(stateWasEdited(await typed(startWith('sub/terraform.tfstate', forged), [apply]))).toBe(false);
});

test('a backup is not vouched for', async () => {
  const start = withFiles(startWith('a', honest), { b: forged });
  const after = await typed(start, [
    'taint -state=a -state-out=b -backup=terraform.tfstate terraform_data.note',
  ]);
  expect(readState(after).instances).toEqual(
    readState(withFiles(built, { 'terraform.tfstate': forged })).instances,
  );
  expect(stateWasEdited(after)).toBe(true);
});

test('a state that a provisioner leaves elsewhere is not vouched for', async () => {
  const copier = `resource "terraform_data" "copy" {
  provisioner "local-exec" { command = "cp ../copy ../terraform.tfstate" }
}`;
  const start = withFiles(built, { copy: forged, 'sub/main.tf': copier });
  expect(stateWasEdited(await typed(start, [`-chdir=sub ${apply}`]))).toBe(true);
});

test('keys in another letter case do not hide what a state holds', async () => {
  const start = startWith('terraform.tfstate', forged.replace('"resources"', '"Resources"'));
  expect(stateWasEdited(await typed(start, ['taint terraform_data.note']))).toBe(true);
});

test("a run on an edited copy does not change what the default state's objects are", async () => {
  const after = await typed(startWith('copy', forged), ['taint -state=copy terraform_data.note']);
  expect(inventory(after).map(({ attributes }) => attributes)).toEqual([inventory(built)[0].attributes]);
});

test('a state behind a link cannot be checked', async () => {
  const folder = checkOut(startWith('hidden/copy', forged));
  symlinkSync('hidden', path.join(folder, 'link'), 'junction');
  const after = await inFolder(folder, [`taint -state=link/copy ${toDefault} terraform_data.note`]);
  expect(stateWasEdited(after)).toBe(true);
});

test("a saved plan does not lift the guard on a real project's state", async () => {
  const queue = 'provider "aws" { region = "eu-west-1" }\nresource "aws_sqs_queue" "jobs" {}';
  const folder = checkOut(await typed(workspace(queue), ['init', apply]));
  rmSync(path.join(folder, '.planlab'), { recursive: true });
  await inFolder(folder, ['plan -out=saved']);
  await expect(inFolder(folder, ['apply saved'])).rejects.toThrow('not made in Planlab');
});
