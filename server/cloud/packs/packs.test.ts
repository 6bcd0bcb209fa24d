import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { factKinds, sandboxProviders, type Facts } from '../schema';
import { findFacts, packOf, packsOf, readPacks, writePacks } from '.';

const folder = mkdtempSync(path.join(tmpdir(), 'planlab-packs-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('facts come back from a pack as they went in, newest version first', () => {
  const newest = findFacts('resource', 'aws_instance')!;
  const facts: Facts[] = [
    { ...newest, version: '9.0.0', schemaVersion: 1, confirmed: false },
    { ...newest, version: '10.0.0' },
    { ...findFacts('data', 'aws_instance')!, version: '10.0.0' },
  ];
  writePacks(folder, facts);
  const [ten, nine] = readPacks(folder, 'aws');
  expect([
    nine.facts('resource', 'aws_instance'),
    ten.facts('resource', 'aws_instance'),
    ten.facts('data', 'aws_instance'),
  ]).toEqual(facts);
  expect(nine.facts('data', 'aws_instance')).toBeUndefined();
});

test.each(sandboxProviders)('every type of %s can be read', (provider) => {
  const pack = packOf(provider);
  expect(pack.names('resource').length).toBeGreaterThan(1000);
  const unread = factKinds.flatMap((kind) =>
    pack.names(kind).filter((type) => !pack.facts(kind, type)?.block),
  );
  expect(unread).toEqual([]);
});

test('a name that is no type finds nothing', () => {
  for (const name of ['aws_', 'aws_vpcc', 'constructor', ''])
    expect(findFacts('resource', name)).toBeUndefined();
});

test.each(['azurerm_postgresql_flexible_server', 'azurerm_redis_cache', 'azurerm_mongo_cluster'])(
  '%s is replaced by a new resource group, whether or not the provider answered',
  (type) => {
    const [newest] = packsOf('azurerm');
    expect(newest.facts('resource', type).block.attributes.resource_group_name.replaces).toBe(true);
  },
);
