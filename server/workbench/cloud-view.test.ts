import { afterAll, expect, test } from 'vitest';
import { applyCloudChange } from '../cloud';
import { asPlayground, createEngine, providersShown } from '../engine';
import { play, toolchain, withFiles, workspace } from '../engine/testing/workspaces';
import { cloudView } from './cloud-view';
import { Schemas } from './schemas';

const engine = createEngine({ toolchain });
afterAll(() => engine.close());
const schemas = new Schemas(engine);

const apply = 'terraform apply -auto-approve';
const code = `
resource "terraform_data" "note" {}
resource "local_file" "open" {
  filename = "open.conf"
  content  = "size = 20"
}
resource "local_sensitive_file" "secret" {
  filename = "secret.conf"
  content  = "password = first"
}`;
const built = await play(engine, workspace(code), 'terraform init', apply);

test('what the set-up destroyed is left out, and what the learner destroys is not', async () => {
  const replace = `${apply} -replace=terraform_data.note -replace=local_file.open`;
  const start = await play(engine, built, replace);
  expect((await cloudView(start, schemas, start)).destroyed).toEqual([]);
  const { destroyed } = await cloudView(await play(engine, start, replace), schemas, start);
  expect(destroyed.map(({ name }) => name).sort()).toEqual(['open.conf', 'terraform_data.note']);
});

test('an edited file has drifted, until Terraform writes it again', async () => {
  const start = withFiles(built, { 'open.conf': 'size = 200', 'secret.conf': 'password = second' });
  const view = await cloudView(start, schemas, start);
  expect(view.destroyed).toEqual([]);
  expect(view.objects.find(({ name }) => name === 'open.conf')).toMatchObject({
    address: 'local_file.open',
    drift: [{ attribute: 'content', state: 'size = 20', cloud: 'size = 200' }],
  });
  expect(view.objects.find(({ name }) => name === 'secret.conf').drift).toHaveLength(1);
  expect(JSON.stringify(view)).not.toContain('password');

  const later = await cloudView(await play(engine, start, apply), schemas, start);
  expect(later.destroyed.map(({ fileFate }) => fileFate)).toEqual(['rewritten', 'rewritten']);
  expect(later.objects.flatMap(({ drift }) => drift)).toEqual([]);
});

test('a file that the set-up deleted shows for as long as the state lists it', async () => {
  const start = { ...built, files: new Map([...built.files].filter(([name]) => name !== 'open.conf')) };
  expect((await cloudView(start, schemas, start)).destroyed).toMatchObject([
    { name: 'open.conf', fileFate: 'missing', address: 'local_file.open' },
  ]);
  expect((await cloudView(await play(engine, start, apply), schemas, start)).destroyed).toEqual([]);
});

test('a file that another root module made is found in that folder', async () => {
  const start = workspace('', { 'sub/main.tf': code });
  const made = await play(
    engine,
    start,
    'terraform -chdir=sub init',
    'terraform -chdir=sub apply -auto-approve',
  );
  expect((await cloudView(made, schemas)).destroyed).toEqual([]);
});

test('a file that is written again is a new object, although the state ends up the same', async () => {
  const one = workspace('resource "local_file" "a" {\n filename = "a.txt"\n content = "a"\n}');
  const edited = withFiles(await play(engine, one, 'terraform init', apply), { 'a.txt': 'b' });
  const later = await cloudView(await play(engine, edited, apply), schemas, edited);
  expect(later.destroyed).toMatchObject([{ name: 'a.txt', fileFate: 'rewritten' }]);
});

test('an object of a guessed type shows plain values, says what it rests on, and can drift', async () => {
  const source = `provider "widgets" {}
resource "widgets_record" "site" {
  ttl = 60
  rule { ports = toset([80]) }
}`;
  const applied = await play(engine, asPlayground(workspace(source)), 'terraform init', apply);
  const [before] = (await cloudView(applied, schemas)).objects;
  expect(before).toMatchObject({
    attributes: { ttl: 60, rule: [{ ports: [80] }] },
    basis: { tier: 'unconfirmed', isSketched: true },
    drift: [],
  });

  const { pack } = (await providersShown(applied.files, '', applied.cloud)).at(-1)!;
  const change = { update: { type: 'widgets_record' }, set: { rule: [{ ports: [80, 443] }] } };
  const drifted = { ...applied, cloud: applyCloudChange(applied.cloud, change, pack) };
  expect((await cloudView(drifted, schemas)).objects[0].drift).toEqual([
    { attribute: 'rule', state: [{ ports: [80] }], cloud: [{ ports: [80, 443] }] },
  ]);
  expect((await engine.run(drifted, 'terraform plan -no-color')).output).toMatch(/- 443,/);
});
