import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseEntry } from './entry';
import { scaffoldOf } from './scaffold';

const indexOf = (provider) =>
  readFileSync(new URL(`../cloud/catalog/${provider}/index.ts`, import.meta.url), 'utf8');

it('lists a new resource type in its catalogue', () => {
  const scaffold = scaffoldOf(parseEntry('aws_sns_topic'));
  expect(scaffold.file).toBe('sns-topic.ts');
  expect(scaffold.source).toContain("resource('aws_sns_topic', {})");
  expect(scaffold.register(indexOf('aws'))).toMatch(/from '.\/sns-topic';[^]*resources = \[snsTopic, /);
});

it.each(['aws', 'azurerm', 'google'])('lists a new data source of %s', (provider) => {
  const scaffold = scaffoldOf(parseEntry(`data.${provider}_big_thing`));
  expect(scaffold.file).toBe('data/big-thing.ts');
  expect(scaffold.register(indexOf(provider))).toMatch(/dataSources\b.*= \[bigThingLookup, /);
});

it.each(['', 'oci_instance', '../aws_vpc', 'aws_vpc.main', 'AWS_VPC'])('refuses the name "%s"', (name) => {
  expect(() => parseEntry(name)).toThrow('is not a type of aws, azurerm, google');
});
