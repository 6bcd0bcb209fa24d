import { beforeEach, expect, it } from 'vitest';
import { z } from 'zod';
import { ContentStore } from './content';
import { Database } from './database';
import { DamagedDataError } from './faults';
import { migrate } from './migrate';
import { storeMigrations } from './migrations';
import { storedBoolean, storedJson } from './stored';

let database: Database;
beforeEach(() => {
  database = new Database(':memory:');
  migrate(database, storeMigrations);
});

const row = z.object({ flag: storedBoolean, list: storedJson(z.array(z.int())) });
const pair = z.object({ a: z.int(), b: z.int() });

it('parses a row and the JSON in it', () => {
  expect(database.get(row, "SELECT 1 AS flag, '[2]' AS list")).toEqual({ flag: true, list: [2] });
});

it.each(["2 AS flag, '[2]' AS list", "1 AS flag, '[2' AS list", "1 AS flag, '{}' AS list", '1 AS flag'])(
  'takes the row %s for damage',
  (columns) => expect(() => database.all(row, `SELECT ${columns}`)).toThrow(DamagedDataError),
);

it('gives a blob of JSON the same hash when it is stored again', () => {
  const content = new ContentStore(database);
  const hash = content.putBlob(Buffer.from('{"b":1,"unknown":true,"a":2}'));
  expect(content.putJson(pair, content.json(pair, hash))).toBe(hash);
});

it('neither reads nor stores JSON that does not fit its schema', () => {
  const content = new ContentStore(database);
  expect(() => content.json(pair, content.putBlob(Buffer.from('{"a":1}')))).toThrow(DamagedDataError);
  expect(() => content.putJson(pair, { a: 1, b: NaN })).toThrow('does not fit');
});
