import { afterAll, describe, expect, test } from 'vitest';
import { createStarts, findTask, loadCourse, playAttempt, playSteps } from '../course';
import { createEngine, readFolder, writeFolder } from '../engine';
import { temporaryFolder, toolchain, withFiles } from '../engine/testing/workspaces';
import { bundledLabsFolder } from '../paths';
import { checkJob, grade } from '.';

const engine = createEngine({ toolchain, jobs: [checkJob] });
afterAll(() => engine.close());

const course = loadCourse([bundledLabsFolder], 'ecs-rename');
const starts = createStarts(engine);
const task = findTask(course, 'ecs-rename', 'move-the-address');
const start = await starts.get(task);
const module = 'modules/cluster/main.tf';
const move = {
  append: 'main.tf',
  text: 'moved {\n from = module.cluster[0]\n to = module.cluster["web"]\n}\n',
};
const mend = { edit: module, from: '-${var.key}', to: '' };
const nameChanged = {
  kind: 'argument_changed',
  summary: expect.stringContaining('from `"shop-prod"` to `"shop-prod-web"`'),
  location: { file: module, line: 2 },
};

async function after(snapshot, ...steps) {
  return (await playSteps(engine, snapshot, steps, { task })).snapshot;
}

async function findingOf(snapshot) {
  const { rules } = await grade(engine, task, start, snapshot);
  return rules.find(({ id }) => id === 'keep-cluster').findings[0];
}

const moved = await after(start, move);

test('a pending loss points at the name, not at the key that is passed in', async () => {
  expect((await findingOf(moved)).cause).toMatchObject(nameChanged);
});

test.each([
  ['keep-the-name', 'just-add-the-key'],
  ['rename-on-purpose', 'drop-the-lifecycle'],
])('in %s, the mistake %s is also put down to the name', async (id, name) => {
  const later = findTask(course, 'ecs-rename', id);
  const itsStart = await starts.get(later);
  const mistake = later.mistakes.find((each) => each.name === name);
  const played = await playAttempt(engine, itsStart, later, mistake);
  const { rules } = await grade(engine, later, itsStart, played);
  const { location } = rules.find((rule) => rule.id === 'keep-cluster').findings[0].cause;
  expect(location.file).toBe(module);
  expect(String(played.files.get(module)).split('\n')[location.line - 1]).toMatch(/^ {2}name = /);
});

describe('a past loss', () => {
  test('keeps its cause when the code is edited later', async () => {
    const lost = await after(moved, { run: 'terraform apply' });
    const finding = await findingOf(lost);
    expect(finding).toMatchObject({ loss: { fate: 'was-destroyed' }, cause: nameChanged });
    expect(await findingOf(await after(lost, mend, { run: 'terraform apply' }))).toEqual(finding);
  });

  test.each(['terraform destroy', `terraform destroy -target='module.cluster[0]'`])(
    'is put down to %s',
    async (run) => {
      const { cause } = await findingOf(await after(start, { run }));
      expect(cause).toMatchObject({
        kind: 'requested',
        summary: expect.stringContaining('terraform destroy'),
      });
    },
  );

  test('is explained by the code that was planned, whatever was edited before the apply', async () => {
    const rewrite = (snapshot) =>
      withFiles(snapshot, { [module]: `# a\n# b\n${snapshot.files.get(module)}`.replace('-${var.key}', '') });
    const saved = rewrite(await after(moved, { run: 'terraform plan -out=saved' }));
    const fromFile = await after(saved, { run: 'terraform apply saved' });
    expect((await findingOf(fromFile)).cause).toMatchObject(nameChanged);

    const asked = await engine.run(moved, 'terraform apply');
    const answered = await engine.answer(rewrite(asked.snapshot), asked.prompt, 'yes');
    expect((await findingOf(answered.snapshot)).cause).toMatchObject(nameChanged);
  });

  test.each([[['apply -auto-approve']], [['plan -out=saved', 'apply saved']]])(
    'is recorded in a folder by %j',
    async (lines) => {
      const folder = temporaryFolder();
      writeFolder(folder, moved);
      for (const line of lines) await engine.runInFolder({ folder, args: line.split(' ') }, { write() {} });
      expect((await findingOf(await after(readFolder(folder), mend))).cause).toMatchObject(nameChanged);
    },
  );

  test('with no recorded cause is given none', async () => {
    const { files, cloud, record } = await after(start, { run: 'terraform destroy' });
    const finding = await findingOf({ files, cloud, record: { ...record, causes: undefined } });
    expect(finding.text).toContain('was destroyed by a command that you ran');
    expect(finding.cause).toBeUndefined();
  });
});
