import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { asPlayground, readState, writeFolder } from '..';
import { play, temporaryFolder, testEngine, toolchain, workspace } from '../testing/workspaces';

const apply = 'terraform apply -auto-approve';
const lockFile = '.terraform.lock.hcl';
const lockOf = (version) => `
provider "${toolchain.registry}/hashicorp/aws" {
  version = "4.1.0"
}
provider "${toolchain.registry}/hashicorp/random" {
  version = "${version}"
  hashes  = ["h1:${'A'.repeat(43)}="]
}
`;
const pet = 'resource "random_pet" "a" {}\n';
const pinned = {
  'main.tf': `terraform {
  required_version = "= 0.14.11"
  required_providers {
    random = { source = "hashicorp/random", version = "~> 2.3" }
    aws    = { source = "hashicorp/aws", version = "~> 4.0" }
  }
  backend "s3" {}
}
provider "null" {
  alias   = "old"
  version = "2.1.2"
}
provider "random" {
  alias = "b"
}
module "child" {
  source    = "./child"
  providers = { random.b = random.b }
}
${pet}`,
  'child/main.tf.json': JSON.stringify({
    terraform: {
      required_version: '~> 1.3.0',
      required_providers: {
        random: { source: 'hashicorp/random', version: '3.1.0', configuration_aliases: ['random.b'] },
      },
    },
    resource: { random_pet: { b: { provider: 'random.b' } } },
  }),
  [lockFile]: lockOf('2.3.1'),
};

test('pins that cannot be met are set aside, said once, and left in the files', async () => {
  const engine = testEngine();
  const start = asPlayground(workspace('', pinned));
  const init = await engine.run(start, 'terraform init');
  expect(init.exitCode, init.output).toBe(0);
  expect(init.output).toMatch(/Planlab: .* in place of "= 0.14.11".*random 3.9.0 in place of "~> 2.3"/);
  const applied = await engine.run(init.snapshot, apply);
  expect(readState(applied.snapshot).instances, applied.output).toHaveLength(2);
  expect(applied.output).not.toContain('Planlab:');
  const visible = [...applied.snapshot.files].filter(([name]) => !/^\.terraform\/|tfstate/.test(name));
  expect(new Map(visible)).toEqual(start.files);
});

test('in a lab, the same pins fail as Terraform has it', async () => {
  expect(await testEngine().run(workspace('', pinned), 'terraform init')).toMatchObject({ exitCode: 1 });
});

test("a lock file that Planlab wrote is Terraform's to keep, with no notice", async () => {
  const engine = testEngine();
  const again = await engine.run(
    await play(engine, asPlayground(workspace(pet)), 'terraform init'),
    'terraform init',
  );
  expect(again.output).toContain('Reusing previous version');
  expect(again.output).not.toContain('Planlab:');
});

test('a folder keeps its lock file, even after a crash, and forgets its real backend', async () => {
  const folder = temporaryFolder();
  const lock = lockOf('3.9.0');
  const saved = JSON.stringify({
    version: 3,
    backend: { type: 'http', config: { address: 'http://127.0.0.1:1' }, hash: 1 },
  });
  const files = { [lockFile]: lock, '.terraform/terraform.tfstate': saved };
  writeFolder(folder, asPlayground(workspace(`terraform {\n  backend "http" {}\n}\n${pet}`, files)));
  const engine = testEngine();
  async function tf(...args) {
    let output = '';
    expect(await engine.runInFolder({ folder, args }, { write: (text) => (output += text) }), output).toBe(0);
    expect(readFileSync(path.join(folder, lockFile), 'utf8')).toBe(lock);
    expect(readdirSync(folder).filter((name) => name.includes('planlab'))).toEqual(['.planlab']);
  }
  await tf('init');
  await tf('apply', '-auto-approve');

  renameSync(path.join(folder, lockFile), path.join(folder, `${lockFile}.set-aside-by-planlab`));
  writeFileSync(path.join(folder, lockFile), readFileSync(path.join(folder, '.terraform/planlab.lock.hcl')));
  await tf('plan', '-detailed-exitcode');
});

test('the less common providers are there when init needs them', async () => {
  const source = `
resource "time_static" "now" {}
data "archive_file" "code" {
  type        = "zip"
  source_file = "main.tf"
  output_path = "code.zip"
}
data "cloudinit_config" "boot" {
  part {
    content = "hello"
  }
}
data "external" "echo" {
  program = ["cat"]
  query   = { word = "echoed" }
}
data "template_file" "old" {
  template = "$\${word}"
  vars     = data.external.echo.result
}
output "word" {
  value = data.template_file.old.rendered
}
`;
  const engine = testEngine({ mayFetch: true });
  const applied = await play(
    engine,
    asPlayground(workspace(source)),
    'terraform init',
    apply,
    'terraform plan',
  );
  expect(readState(applied).outputs.word.value).toBe('echoed');
  expect(applied.files.has('code.zip')).toBe(true);
});

test.runIf(toolchain.jail.available)('the http provider says that the jail has no network', async () => {
  const engine = testEngine({ mayFetch: true });
  const start = asPlayground(workspace('data "http" "page" {\n  url = "http://127.0.0.1:1"\n}\n'));
  const { output } = await engine.run(await play(engine, start, 'terraform init'), 'terraform plan');
  expect(output).toContain('Planlab: The jail has no network');
});
