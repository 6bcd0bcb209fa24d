import { stripVTControlCharacters as plain } from 'node:util';
import { describe, expect, it } from 'vitest';
import { bareTerminal } from './testing/bare-terminal';
import { sharedTestServer } from './testing/test-server';

const server = sharedTestServer();

type Typed = string | [line: string, ...answers: string[]];

async function browserTerminal(files: Record<string, string>) {
  const client = server.client();
  const upload = Object.entries(files).map(([path, text]) => ({ path, base64: btoa(text) }));
  const { id } = await client.post('/playgrounds', { from: 'upload', files: upload });
  const tab = await client.watch(id);
  async function type(line: string, answers: string[] = []) {
    const prompts: string[] = [];
    let run = await tab.run(line);
    while (run.status === 'waiting' && prompts.length < answers.length) {
      run = await tab.run(answers[prompts.push(run.prompt!) - 1]);
    }
    return { ...run, prompts };
  }
  return { tab, type };
}

/** Two runs of Terraform itself differ in these, so they cannot be compared. */
function linesOf(text: string) {
  return text
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, 'UUID')
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)/g, 'TIME')
    .replace(/after \d+s|"elapsed_seconds":\d+/g, 'ELAPSED')
    .replace(/terraform\.tfstate\.\d+\.backup/g, 'BACKUP')
    .split('\n');
}

async function expectParity(files: Record<string, string>, session: Typed[]) {
  const bare = bareTerminal(files);
  const { type } = await browserTerminal(files);
  for (const typed of session) {
    const [line, ...answers] = [typed].flat();
    const [expected, seen] = await Promise.all([bare(line, answers), type(line, answers)]);
    expect.soft(expected.prompts, `${line} takes every answer`).toHaveLength(answers.length);
    expect.soft(seen, line).toMatchObject({ prompts: expected.prompts, exitCode: expected.exitCode });
    if (expected.output === `${expected.stdout}\n`) {
      expect.soft(linesOf(seen.output), line).toEqual(linesOf(expected.stdout));
    } else {
      // Errors come down a second pipe, so their place among the other lines is not fixed.
      const apart = (text: string) => text.replaceAll('\x1b[31m╷', '\n$&');
      const sorted = (text: string) => linesOf(apart(text)).filter(Boolean).sort();
      expect.soft(sorted(seen.output), line).toEqual(sorted(expected.output));
    }
  }
}

const note = `
variable "text" {
  default = "first"
}
resource "terraform_data" "note" {
  input = var.text
}
output "text" {
  value = terraform_data.note.output
}
`;

describe.skipIf(process.platform === 'win32')('the terminal says what the bare binary says', () => {
  it('while planning and applying', () =>
    expectParity({ 'main.tf': note }, [
      'terraform init',
      'terraform validate',
      'terraform plan',
      'terraform plan -detailed-exitcode -no-color',
      ['terraform apply', 'no'],
      ['terraform apply', ' yes'],
      'echo no | terraform apply',
      'terraform apply -input=false',
      ['terraform apply', 'yes'],
      'terraform apply',
      'terraform plan',
      'echo yes | terraform apply -var text=piped',
      'terraform apply -auto-approve -json -var text=json',
      ['terraform apply -target=terraform_data.note', 'yes'],
      'terraform plan -out=tfplan -replace=terraform_data.note',
      'terraform show tfplan',
      'terraform apply tfplan',
      'terraform apply tfplan',
      'terraform output -raw text',
      "echo 'upper(var.text)' | terraform console",
    ]));

  it('while destroying, and in another workspace', () =>
    expectParity({ 'main.tf': note }, [
      'terraform workspace new prod',
      ['terraform apply', 'yes'],
      ['terraform destroy', 'no'],
      ['terraform destroy', 'yes'],
      'terraform destroy',
      'terraform apply -auto-approve',
      ['terraform apply -destroy', 'yes'],
      'terraform workspace select default',
      'terraform apply -auto-approve -state=other.json',
      'terraform destroy -auto-approve -state=other.json',
    ]));

  it('about mistakes', () =>
    expectParity({ 'main.tf': note, 'broken/main.tf': 'resource "terraform_data" {' }, [
      'terraform apply -bogus',
      'terraform destroy -bogus',
      'terraform plan -bogus',
      'terraform plan extra',
      'terraform apply -json',
      'terraform apply -out=tfplan',
      'terraform destroy tfplan',
      'terraform apply -var nobody=1',
      'terraform -chdir=broken apply',
      'terraform aply',
      'terraform destroy -help',
      'terraform fmt -check -diff=false',
    ]));

  it('when it asks for variables', () =>
    expectParity(
      {
        'main.tf': `
variable "name" {
  description = "What to call it."
}
variable "size" {
  type = number
}
resource "terraform_data" "a" {
  input = "\${var.name}-\${var.size}"
}
`,
        'token.tf.json': JSON.stringify({ variable: { token: { type: 'string', ephemeral: true } } }),
      },
      [
        ['terraform plan', 'web', '2', 'abc'],
        ['terraform plan -var token=abc', 'web', 'two'],
        'terraform plan -input=false',
        'echo web | terraform plan -var size=1 -var token=abc',
        ['terraform apply', 'web', '2', 'abc', 'yes'],
        ['TF_VAR_size=3 terraform apply -var name=web -var token=abc', 'yes'],
        ['terraform apply -auto-approve -var size=4 -var token=abc', 'db'],
        ['terraform destroy -var token=abc', 'db', '4', 'yes'],
      ],
    ));

  it('when it works on the state of a real provider', () =>
    expectParity(
      {
        'main.tf': 'resource "random_shuffle" "a" {\n  input = ["only"]\n}\n',
        'moved/main.tf': 'terraform {\n  backend "local" {}\n}\noutput "a" {\n  value = 1\n}\n',
      },
      [
        'terraform plan',
        'terraform init',
        'terraform apply -auto-approve',
        'terraform taint random_shuffle.a',
        'terraform state mv random_shuffle.a random_shuffle.b',
        'terraform state list',
        ['terraform state replace-provider hashicorp/random example/random', 'no'],
        ['terraform state replace-provider hashicorp/random example/random', 'yes'],
        'terraform providers',
        'terraform -chdir=moved init',
        'terraform -chdir=moved apply -auto-approve',
        ['terraform -chdir=moved init -migrate-state -backend-config=path=new.tfstate', 'yes'],
        'terraform -chdir=moved output',
      ],
    ));
});

describe('a question that waits', () => {
  it('applies the plan that was shown, whatever has been edited since', async () => {
    const { tab, type } = await browserTerminal({ 'main.tf': note });
    await type('terraform apply');
    await tab.edit('main.tf', 'first', 'edited');
    expect(plain((await type('yes')).output)).toMatch(/Planlab: .*saved plan.*text = "first"/s);
  });

  it('applies the plan that was shown when each plan differs from the last', async () => {
    const source = `
data "local_command" "pid" {
  command   = "sh"
  arguments = ["-c", "od -An -N8 -tx1 /dev/urandom"]
}
variable "token" {
  ephemeral = true
}
resource "terraform_data" "a" {
  input = data.local_command.pid.stdout
}`;
    const { type } = await browserTerminal({ 'main.tf': source });
    await type('terraform init');
    const applied = await type('terraform apply', ['abc', 'yes']);
    expect(applied.exitCode).toBe(0);
    expect(plain(applied.output)).toMatch(/Planlab: .*saved plan.*1 added/s);
  });

  it('is cancelled when the code that asked for a value has changed', async () => {
    const { tab, type } = await browserTerminal({ 'main.tf': `${note}variable "unset" {}\n` });
    await type('terraform apply -auto-approve');
    await tab.edit('main.tf', 'first', 'edited');
    expect(await type('a')).toMatchObject({ exitCode: 1, output: expect.stringContaining('Run it again') });
    expect((await type('terraform state list')).output).not.toContain('terraform_data');
  });

  it('never shows the answer for a sensitive variable', async () => {
    const source = 'variable "name" {}\nvariable "password" {\n  sensitive = true\n}\n';
    const { type } = await browserTerminal({ 'main.tf': source });
    expect((await type('terraform plan')).secret).toBeUndefined();
    expect((await type('wombat')).secret).toBe(true);
    const { exitCode, output } = await type('hunter2');
    expect(exitCode).toBe(0);
    expect(output).toContain('wombat');
    expect(output).not.toContain('hunter2');
  });

  it('takes a line as long as the manual allows', async () => {
    const { tab, type } = await browserTerminal({ 'main.tf': note });
    const line = 'terraform plan -var text='.padEnd(16_384, 'a');
    expect((await type(line)).exitCode).toBe(0);
    const refused = await server.client().send('POST', `${tab.path}/input`, { line: `${line}a` });
    expect(refused.message).toContain('at most 16384 characters');
  });
});
