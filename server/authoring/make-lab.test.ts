import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { createStarts, findTask, loadCourse } from '../course';
import { asPlayground, contextOf, withContext, writeFiles } from '../engine';
import { play, temporaryFolder, testEngine, withFiles, workspace } from '../engine/testing/workspaces';
import { checkJob, grade } from '../grading';
import { labIdFor, makeLab } from '.';
import { IncidentFinder } from './incident';

const name = { id: 'our-incident', title: 'Q3: "the queue" # ::task{#x}' };

const queues = (orders: string, audit: string) => `resource "aws_sqs_queue" "orders" {
name = "${orders}"
}
resource "aws_sqs_queue" "audit" {
name = "${audit}"
}
`;

async function running(engine) {
  const start = asPlayground(workspace(queues('orders', 'audit')));
  return play(engine, start, 'terraform init', 'terraform apply -auto-approve');
}

test('a lab starts at the incident, and a half-mended version is its solution', async () => {
  const engine = testEngine({ jobs: [checkJob] });
  const applied = await running(engine);
  const incident = withFiles(applied, { 'main.tf': queues('orders-2', 'audit-2') });
  const mended = withFiles(applied, { 'main.tf': queues('orders', 'audit-2') });
  const { files, summary } = await makeLab(engine, name, [mended, incident, applied]);
  expect(summary).toMatchObject({
    saves: ['aws_sqs_queue.orders'],
    mayLose: ['aws_sqs_queue.audit'],
    solution: [],
    lazyAnswerPasses: false,
  });
  expect([...files.keys()].filter((file) => /tfstate|\.terraform/.test(file))).toEqual([]);

  const labs = temporaryFolder();
  writeFiles(path.join(labs, name.id), files);
  const course = loadCourse([labs]);
  expect(course.labs).toMatchObject([{ title: name.title, strict: true }]);
  const task = findTask(course, name.id, 'avoid-the-loss');
  const start = await createStarts(engine).get(task);
  expect(start.files.get('main.tf').toString()).toContain('  name = "orders-2"');
  expect((await grade(engine, task, start, start)).summary).toMatch(/^1 object that had to survive/);
});

test('a tried fix is the solution, in the run context of the incident', async () => {
  const engine = testEngine({ jobs: [checkJob] });
  const code = (label) =>
    `variable "name" {}\nresource "terraform_data" "${label}" {\n  input = var.name\n}\n`;
  const empty = withFiles(asPlayground(workspace('')), { 'envs/prod/main.tf': code('old') });
  const context = { ...contextOf(empty), root: 'envs/prod', variables: [{ name: 'name', value: 'a b' }] };
  const applied = await play(
    engine,
    withContext(empty, context),
    'terraform -chdir=envs/prod init',
    'terraform -chdir=envs/prod apply -auto-approve -var "name=a b"',
  );
  const { files } = await makeLab(engine, name, [withFiles(applied, { 'envs/prod/main.tf': code('new') })]);
  const text = (file) => files.get(`tasks/avoid-the-loss/${file}`).toString();
  expect(text('solutions/mend-it/envs/prod/moved.tf')).toContain('from = terraform_data.old');
  expect(parse(text('task.yaml')).setup[1].context).toMatchObject({
    root: 'envs/prod',
    variables: { name: 'a b' },
  });
});

test('a workspace that never lost anything is refused, with what to do', async () => {
  const engine = testEngine();
  await expect(new IncidentFinder(engine, {}).find([await running(engine)])).rejects.toThrow(
    /make the risky change/,
  );
});

test.each([
  ['Été: the DB went!', 'ete-the-db-went'],
  ['データベース', 'incident'],
  ['Subnet CIDR', 'our-subnet-cidr'],
])('the title %s gives the id %s', (title, id) => expect(labIdFor(title)).toBe(id));
