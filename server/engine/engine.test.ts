import { describe, expect, test } from 'vitest';
import { inventory, promptSchema, readState, type Snapshot, stateWasEdited } from '.';
import { localExec, play, testEngine, toolchain, withFiles, workspace } from './testing/workspaces';

const apply = 'terraform apply -auto-approve';
const note = (text: string) => `resource "terraform_data" "note" {\n  input = "${text}"\n}\n`;
const network = (range: string) => `
resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}
resource "aws_subnet" "app" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "${range}"
}
provider "aws" {
  region = "eu-west-1"
}`;
const summary = (snapshot: Snapshot) =>
  inventory(snapshot).map(({ status, address, lastAddress }) => `${status} ${address ?? `(${lastAddress})`}`);

describe('plan and apply', () => {
  test('a plan streams, comes with JSON and changes nothing, and its saved form applies', async () => {
    const engine = testEngine();
    const built = await play(engine, workspace(network('10.0.1.0/24')), 'terraform init', apply);
    const edited = withFiles(built, { 'main.tf': network('10.0.2.0/24') });
    let streamed = '';
    const planned = await engine.run(edited, 'tofu plan', { onOutput: (text) => (streamed += text) });
    expect(planned.output).toContain('# forces replacement');
    expect(planned.output).not.toMatch(/tfplan|\[0m/);
    expect(streamed).toBe(planned.output);
    expect(JSON.parse(planned.planJson!).resource_changes[0].change.actions).toEqual(['delete', 'create']);
    expect(planned.snapshot).toEqual(edited);

    const applied = await engine.apply(planned.snapshot, planned.savedPlan!);
    expect(summary(applied.snapshot)).toEqual([
      'alive aws_vpc.main',
      'alive aws_subnet.app',
      'destroyed (aws_subnet.app)',
    ]);
    const again = await engine.run(applied.snapshot, ['plan', '-detailed-exitcode'], {
      planJson: false,
      color: true,
    });
    expect(again.exitCode).toBe(0);
    expect(again.planJson).toBeUndefined();
    expect(again.output).toContain('\x1b[');
  });

  test('a plan finds the program that a data source names, and an apply finds that of a provisioner', async () => {
    const command = 'data "local_command" "sum" {\n  command = "expr"\n  arguments = ["20", "+", "22"]\n}\n';
    const output = 'output "sum" {\n  value = trimspace(data.local_command.sum.stdout)\n}\n';
    const engine = testEngine();
    const ready = await play(engine, workspace(command + output), 'terraform init');
    expect((await engine.run(ready, 'terraform plan')).output).toContain('sum = "42"');
    expect((await engine.run(workspace(localExec('expr 20 + 22')), apply)).output).toContain(
      '(local-exec): 42',
    );
  });

  test('only yes applies, even in another engine, and it applies what was shown', async () => {
    const asked = await testEngine().run(workspace(note('shown')), 'terraform apply');
    expect(asked.output).toContain('1 to add');
    expect(readState(asked.snapshot).instances).toEqual([]);

    const engine = testEngine();
    const prompt = promptSchema.parse(JSON.parse(JSON.stringify(asked.prompt)));
    for (const line of ['y', 'YES', '']) {
      expect(await engine.answer(asked.snapshot, prompt, line)).toMatchObject({
        exitCode: 1,
        snapshot: asked.snapshot,
      });
    }
    const applied = await engine.answer(
      withFiles(asked.snapshot, { 'main.tf': note('edited') }),
      prompt,
      'yes',
    );
    expect(readState(applied.snapshot).instances[0]?.attributes.input).toMatchObject({ value: 'shown' });
    expect((await engine.answer(applied.snapshot, prompt, 'yes')).output).toMatch(
      /Saved plan (is stale|does not match)/,
    );

    // Release 0.1 stored a waiting prompt with its plan alone.
    const stored = promptSchema.parse({ ...prompt, conversation: undefined });
    expect(summary((await engine.answer(asked.snapshot, stored, 'no')).snapshot)).toEqual([]);
    expect(summary((await engine.answer(asked.snapshot, stored, 'yes')).snapshot)).toEqual([
      'alive terraform_data.note',
    ]);

    const nothing = await engine.run(
      withFiles(applied.snapshot, { 'main.tf': note('shown') }),
      'terraform apply',
    );
    expect(nothing.prompt).toBeUndefined();
    expect(nothing.output).toContain('Apply complete');

    const destroy = await engine.run(applied.snapshot, 'terraform destroy');
    expect(summary((await engine.answer(destroy.snapshot, destroy.prompt!, 'yes')).snapshot)).toEqual([
      'destroyed (terraform_data.note)',
    ]);
  });

  test('a plan that prevent_destroy stops still has its JSON', async () => {
    const engine = testEngine();
    const built = await play(
      engine,
      workspace('resource "terraform_data" "a" {\n lifecycle {\n prevent_destroy = true\n }\n}'),
      apply,
    );
    const result = await engine.run(built, 'terraform destroy');
    expect(result.exitCode).toBe(1);
    expect(result.prompt).toBeUndefined();
    expect(JSON.parse(result.planJson!).errored).toBe(true);
  });

  test('variables, -chdir, redirects and the console', async () => {
    const engine = testEngine();
    const start = workspace('', {
      'app/main.tf': 'variable "n" {}\noutput "twice" {\n value = var.n * 2\n}',
    });
    const done = await play(
      engine,
      start,
      'TF_VAR_n=21 terraform -chdir=app plan -out tfplan',
      'terraform -chdir=app apply tfplan',
      'terraform -chdir=app output -json twice > out/answer.json',
    );
    expect((await engine.run(done, 'cat out/*.json')).output).toBe('42\n');
    expect((await engine.run(start, ['-chdir=app', 'plan'])).output).toContain(
      'No value for required variable',
    );

    const { prompt } = await engine.run(done, 'terraform -chdir=app console -var n=4');
    expect(await engine.answer(done, prompt!, 'var.n + 1')).toMatchObject({ output: '5\n', prompt });
    expect(await engine.answer(done, prompt!, 'nonsense(')).toMatchObject({ exitCode: 1, prompt });
    expect((await engine.answer(done, prompt!, 'exit')).prompt).toBeUndefined();
    expect((await engine.run(workspace(''), `echo 'upper("a")' | terraform console`)).output).toBe('"A"\n');
  });

  test('Ctrl-C keeps what was done, and leaves no lock', async () => {
    const controller = new AbortController();
    const source =
      note('first') +
      localExec('echo begun; sleep 60').replace('{\n', '{\n  depends_on = [terraform_data.note]\n');
    const result = await testEngine().run(workspace(source), apply, {
      signal: controller.signal,
      onOutput: (text) => text.includes('(local-exec): begun') && controller.abort(),
    });
    expect(result.outcome).toBe('cancelled');
    expect(result.output).toContain('Gracefully shutting down');
    expect(readState(result.snapshot).instances.map(({ tainted }) => tainted)).toEqual([false, true]);
    expect([...result.snapshot.files.keys()].filter((name) => name.includes('lock'))).toEqual([]);
  });

  test('runs without a jail, and still passes on none of the environment', async () => {
    process.env.TF_VAR_word = 'inherited';
    const engine = testEngine({
      toolchain: { ...toolchain, jail: { available: false, reason: '', remedy: '' } },
    });
    const source = `${network('10.0.1.0/24')}\nvariable "word" {\n default = "own"\n}\nresource "random_pet" "a" {\n prefix = var.word\n}`;
    const done = await play(engine, workspace(source), 'terraform init', apply);
    delete process.env.TF_VAR_word;
    expect(readState(done).instances.at(-1)?.id).toMatch(/^own-/);
    expect(done.cloud.objects).toHaveLength(2);
  });

  test('a missing program is a fault that changes nothing', async () => {
    const start = workspace(note('a'));
    const result = await testEngine({ toolchain: { ...toolchain, binary: `${toolchain.binary}-gone` } }).run(
      start,
      apply,
    );
    expect(result).toMatchObject({ outcome: 'fault', snapshot: start });
    expect(result.output).toContain('planlab doctor');
  });
});

describe('the ledger', () => {
  const source = (label: string) => `
resource "tls_private_key" "${label}" {
  algorithm = "ED25519"
}
resource "local_file" "note" {
  filename = "\${path.module}/note.txt"
  content  = "same every time"
}`;

  test('tells a move, a replacement with the same id, a lost file and abandonment apart', async () => {
    const engine = testEngine();
    const built = await play(engine, workspace(source('a')), 'terraform init', apply);
    expect(built.files.get('.terraform.lock.hcl')?.toString()).toContain('hashicorp/tls');

    const moved = await play(
      engine,
      withFiles(built, { 'main.tf': source('b') }),
      'terraform state mv tls_private_key.a tls_private_key.b',
      `${apply} -replace=local_file.note`,
    );
    expect(summary(moved)).toEqual([
      'destroyed (local_file.note)',
      'alive tls_private_key.b',
      'alive local_file.note',
    ]);
    expect(inventory(moved)[1]?.uid).toBe(inventory(built)[1]?.uid);
    expect(inventory(moved)[0]?.id).toBe(inventory(moved)[2]?.id);
    expect(stateWasEdited(moved)).toBe(false);

    expect(summary(withFiles(moved, { 'note.txt': 'overwritten' }))[2]).toBe('destroyed (local_file.note)');
    expect(summary(await play(engine, moved, 'terraform state rm tls_private_key.b'))[1]).toBe(
      'alive (tls_private_key.b)',
    );
  });

  test('an edited state stays edited, whatever Terraform does with it next', async () => {
    const engine = testEngine();
    const built = await play(engine, workspace(note('before')), apply);
    const text = built.files.get('terraform.tfstate')!.toString();
    expect(stateWasEdited(withFiles(built, { 'terraform.tfstate': JSON.stringify(JSON.parse(text)) }))).toBe(
      false,
    );
    expect(stateWasEdited(withFiles(built, { 'terraform.tfstate': '{' }))).toBe(true);

    const forged = text.replaceAll('before', 'forged');
    const edited = withFiles(built, { 'terraform.tfstate': forged, 'main.tf': note('other') });
    expect(stateWasEdited(await play(engine, edited, apply))).toBe(true);
    expect(
      stateWasEdited(
        await play(engine, withFiles(built, { copy: forged }), 'terraform state push -force copy'),
      ),
    ).toBe(true);

    const planned = await play(engine, edited, 'terraform plan -out=tfplan');
    const restored = withFiles(planned, { 'terraform.tfstate': text });
    expect(stateWasEdited(await play(engine, restored, 'terraform apply tfplan'))).toBe(true);
  });

  test("follows the local backend's path", async () => {
    const source = `terraform {\n backend "local" {\n path = "state/prod.json"\n }\n}\n${note('a')}`;
    const built = await play(testEngine(), workspace(source), 'terraform init', apply);
    expect(summary(built)).toEqual(['alive terraform_data.note']);
    expect(stateWasEdited(built)).toBe(false);
  });
});

describe('messages', () => {
  test.each(['backend "s3" {\n bucket = "b"\n }', 'cloud {\n organization = "o"\n }'])(
    'sets aside %s',
    async (block) => {
      const engine = testEngine();
      const init = await engine.run(
        workspace(`terraform {\n ${block}\n}\n${note('a')}`),
        'terraform init -backend-config=key=k',
      );
      expect(init.output).toContain('is set aside');
      const built = await play(engine, init.snapshot, apply);
      expect(readState(built).instances).toHaveLength(1);
      expect([...built.files.keys()].filter((name) => name.endsWith('.tf'))).toEqual(['main.tf']);
    },
  );

  test.each([
    ['resource "unmirrored_thing" "a" {}', 'terraform init', 'cannot be downloaded here'],
    ['resource "aws_subnett" "a" {}', 'terraform validate', /Planlab: .*aws_subnet\b/],
    [note('a'), 'terraform plan -replace=terraform_data.a["x"]', `single quotes: 'terraform_data.a["x"]'`],
  ])('advises on %s', async (source, line, advice) => {
    const result = await testEngine().run(workspace(source), line);
    expect(result.exitCode).toBe(1);
    expect(result.output).toMatch(advice);
  });

  test('ls and cat see the workspace and nothing else', async () => {
    const engine = testEngine();
    const start = workspace('a = 1', { 'modules/net/main.tf': '', '.hidden': '', tfplan: '\0' });
    const output = async (line: string) => (await engine.run(start, line)).output;
    expect(await output('ls')).toBe('main.tf\nmodules/\ntfplan\n');
    expect(await output('ls -la modules/net')).toBe('        0  main.tf\n');
    expect(await output('cat main.tf ../main.tf modules')).toBe(
      'a = 1\ncat: ../main.tf: Outside the workspace\ncat: modules: Is a directory\n',
    );
    expect(await output('cat tfplan')).toContain('terraform show tfplan');
    expect(await output('terraform version > modules')).toContain('cannot be written');
    expect(await output('terraform version > Main.tf')).toContain('main.tf');
  });
});
