import { expect, it } from 'vitest';
import { emptySnapshot } from '../engine';
import { inputsDigest } from './inputs';

const code = 'locals {\n  a = file("${path.module}/policy.json")\n  b = file("keys/${var.who}.pub")\n}\n';

function digestWith(more: Record<string, string>) {
  const files = Object.entries({ 'main.tf': code, ...more }).map(([path, text]) => [path, Buffer.from(text)]);
  return inputsDigest({ ...emptySnapshot('seed'), files: new Map(files) });
}

it.each([
  ['modules/app/main.tf', true],
  ['prod.tfvars', true],
  ['terraform.tfstate', true],
  ['.terraform/environment', true],
  ['policy.json', true],
  ['keys/ada.pub', true],
  ['plan.json', false],
  ['notes.md', false],
  ['.terraform.lock.hcl', false],
])('takes %s for an input: %s', (path, counts) => {
  expect(digestWith({ [path]: 'new' }) !== digestWith({})).toBe(counts);
});
