import { describe, expect, it } from 'vitest';
import { defaultContext } from '../contract';
import { contextOf, expandedLine, inContext, inventory, parseCommand, withContext } from '.';
import { play, testEngine, workspace } from './testing/workspaces';

const prod = {
  root: 'envs/prod',
  workspace: 'default',
  varFiles: ['common.tfvars'],
  variables: [{ name: 'note', value: "it's $HOME" }],
};
const values = String.raw`-var-file=../../common.tfvars '-var=note=it'\''s $HOME'`;

describe('a command in a context', () => {
  it.each([
    ['terraform plan', `terraform -chdir=envs/prod plan ${values}`],
    ['terraform apply -var note=mine', `terraform -chdir=envs/prod apply ${values} -var note=mine`],
    ['terraform import a.b id', `terraform -chdir=envs/prod import ${values} a.b id`],
    ['terraform -chdir=./envs/prod/ destroy', `terraform -chdir=envs/prod destroy ${values}`],
    ['terraform apply tfplan', 'terraform -chdir=envs/prod apply tfplan'],
    ['terraform state list', 'terraform -chdir=envs/prod state list'],
    ['terraform show -state=../x', 'terraform -chdir=envs/prod show -state=../x'],
    ['TF_WORKSPACE=blue terraform plan', 'TF_WORKSPACE=blue terraform -chdir=envs/prod plan'],
  ])('%s', (line, expanded) => {
    expect(expandedLine(line, prod)).toBe(expanded);
    expect(parseCommand(expanded)).toEqual(inContext(line, prod));
  });

  it.each(['terraform -chdir=envs/staging plan', 'terraform -chdir=. fmt', 'ls envs', 'terraform plan |'])(
    'leaves %s as it was typed',
    (line) => {
      expect(inContext(line, prod)).toEqual(parseCommand(line));
      expect(expandedLine(line, prod)).toBeUndefined();
    },
  );

  it('adds nothing by default, and reaches nothing outside the workspace', () => {
    expect(expandedLine('terraform plan', defaultContext)).toBeUndefined();
    expect(inContext('terraform plan -out=../../../x', prod).kind).toBe('invalid');
  });
});

describe('the stored context', () => {
  it('selects a workspace as Terraform does, and follows Terraform back', async () => {
    const engine = testEngine();
    const blue = { ...defaultContext, workspace: 'blue', variables: [{ name: 'a', value: '1' }] };
    const chosen = withContext(workspace('terraform {\n  backend "local" {}\n}\n'), blue);
    const ready = await play(engine, chosen, 'terraform init');
    expect((await engine.run(ready, 'terraform workspace list')).stdout).toContain('* blue');

    const left = await play(engine, ready, 'terraform workspace select default');
    expect(contextOf(left)).toEqual(defaultContext);
    expect(contextOf(await play(engine, left, 'terraform workspace select blue'))).toEqual(blue);
  });

  it('tells apart the twins of two roots', async () => {
    const code = 'resource "local_file" "a" {\n  filename = "a.txt"\n  content  = "a"\n}\n';
    const lines = ['one', 'two'].flatMap((root) => [
      `terraform -chdir=${root} init`,
      `terraform -chdir=${root} apply -auto-approve`,
    ]);
    const start = workspace('', { 'one/main.tf': code, 'two/main.tf': code });
    const end = await play(testEngine(), start, ...lines, 'terraform -chdir=one destroy -auto-approve');
    expect(inventory(end, { root: 'two', workspace: 'default' })).toMatchObject([
      { name: 'one/a.txt', destroyedBy: 'terraform' },
      { name: 'two/a.txt', status: 'alive', address: 'local_file.a' },
    ]);
  });
});
