import { beforeEach, describe, expect, it } from 'vitest';
import type { SchemaAttribute } from '../../../server/contract';
import { stub } from '../../testing/server';
import { explainArgument, suggest } from './schema-help';

function attribute(facts: Partial<SchemaAttribute> = {}): SchemaAttribute {
  return {
    type: 'string',
    required: false,
    settable: true,
    sensitive: false,
    deprecated: false,
    replaces: 'never',
    ...facts,
  };
}

beforeEach(() => {
  stub('get', '/schemas', { resource: ['aws_instance'], data: ['aws_ami'], provider: [] });
  stub('get', '/schemas/resource/aws_instance', {
    attributes: {
      ami: attribute({ replaces: 'always', required: true }),
      tags: attribute(),
      arn: attribute({ settable: false }),
    },
    blocks: { disk: { attributes: { size: attribute({ replaces: null, guess: 'never' }) }, blocks: {} } },
    basis: { tier: 'generated', provider: 'aws', version: '5.100.0' },
  });
});

const header = 'resource "aws_instance" "web" {\n';
const labels = async (text: string) => (await suggest(text, text.length)).map(({ label }) => label);

describe('completion', () => {
  it('offers settable arguments, with what changing each does', async () => {
    const text = `${header}  a`;
    const offered = await suggest(text, text.length);
    expect(offered.slice(0, 3).map(({ label, note }) => [label, note])).toEqual([
      ['ami', '-/+ replaces'],
      ['tags', '~ in place'],
      ['disk', undefined],
    ]);
  });

  it.each([
    ['a nested block', `${header}  disk {\n    `, ['size']],
    ['a dynamic block', `${header}  dynamic "disk" {\n    content {\n      `, ['size']],
    [
      'braces in strings and comments',
      `${header}  ami = "}" # }\n  x = <<-E\n  }\n  E\n  disk {\n    `,
      ['size'],
    ],
    ['a map', `${header}  tags = {\n    `, []],
    ['a header', 'data "', ['aws_ami']],
    [
      'an attribute of another object',
      'output "x" {\n  value = aws_instance.web[0].',
      ['ami', 'tags', 'arn'],
    ],
    ['a variable', 'variable "zone" {}\nlocals {\n  x = var.', ['zone']],
  ])('understands %s', async (_, text, expected) => {
    expect(await labels(text)).toEqual(expected);
  });
});

describe('hover', () => {
  it('tells a guess from an answer, and names the version', async () => {
    const text = `${header}  ami = "x"\n  disk {\n    size = 1`;
    expect(await explainArgument(text, text.indexOf('ami'))).toMatch(/said so.*generated in aws 5.100.0/);
    expect(await explainArgument(text, text.indexOf('size'))).toMatch(/A guess: .*has not said/s);
  });

  it('says whether an argument replaces the object', async () => {
    const text = `${header}  ami = "x"\n  tags = { ami = 1 }\n}`;
    expect(await explainArgument(text, text.indexOf('ami'))).toContain('**replaces** the object');
    expect(await explainArgument(text, text.indexOf('tags'))).toContain('**in place**');
    expect(await explainArgument(text, text.lastIndexOf('ami'))).toBeUndefined();
  });
});
