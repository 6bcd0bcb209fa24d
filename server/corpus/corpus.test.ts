import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { temporaryFolder, testEngine } from '../engine/testing/workspaces';
import { reportOn } from './report';
import { findRoots } from './roots';
import { tryRoot } from './trial';

const repository = {
  'main.tf': 'resource "aws_glue_registry" "this" { registry_name = "events" }',
  'examples/good/main.tf':
    'module "it" {\n  source = "../.."\n}\noutput "note" { value = file("../note.txt") }',
  'examples/good/object.tf':
    'resource "aws_s3_object" "note" {\n  bucket = "b"\n  key = "k"\n  source = "../note.txt"\n}',
  'examples/note.txt': 'hello',
  'examples/asks/main.tf': 'variable "name" {}\ndata "unknown_thing" "here" {}',
  'examples/good/variables.tf': 'variable "a" {}\nvariable "b" { default = 1 }',
  'examples/good/dev.auto.tfvars': 'a = 1',
  'examples/invalid/main.tf': 'resource "aws_vpc" "main" { colour = "red" }',
  'examples/refused/main.tf': 'resource "aws_vpc" "main" { cidr_block = "10.0.0.0/8" }',
  'examples/restless/main.tf': 'resource "terraform_data" "now" { input = uuid() }',
};

it('finds the roots of a repository, and tells those that run from those that do not', async () => {
  const top = temporaryFolder();
  for (const [name, content] of Object.entries(repository)) {
    mkdirSync(path.dirname(path.join(top, name)), { recursive: true });
    writeFileSync(path.join(top, name), content);
  }
  const engine = testEngine();
  const trials = await Promise.all(findRoots(top).map((root) => tryRoot(engine, root)));
  expect(trials.map(({ root, verdict, cause }) => [path.basename(root), verdict, cause])).toEqual([
    ['asks', 'needs input', undefined],
    ['good', 'runs', undefined],
    ['invalid', 'invalid', 'validate: Unsupported argument'],
    ['refused', 'fails', expect.stringContaining('apply: creating aws_vpc: InvalidVpc.Range')],
    ['restless', 'fails', 'plan: not empty'],
  ]);
  expect(reportOn(trials)).toContain('1 of the other 3 (33.3%) end with an empty plan.');
  expect(() => findRoots(path.join(top, 'absent'))).toThrow('is not a folder');
});
