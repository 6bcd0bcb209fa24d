import path from 'node:path';
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { root } from './shell.js';

const eslint = new ESLint({ cwd: root });

async function objections(folder: string, sql: string) {
  const filePath = path.join(root, 'server', folder, 'x.ts');
  const [{ messages }] = await eslint.lintText(`export const sql = ${sql};`, { filePath });
  return messages.map(({ message }) => message);
}

it.each([
  ['learning', "'SELECT * FROM progress JOIN verdicts USING (learner)'"],
  ['workbench', "'SELECT notices FROM workspaces'"],
  ['http', "'Import progress from a file'"],
])('lets %s say %s', async (folder, sql) => {
  expect(await objections(folder, sql)).toEqual([]);
});

it.each([
  ["'DELETE FROM plans WHERE workspace = ?'", 'plans belongs to server/workbench'],
  ["'INSERT OR IGNORE INTO answers VALUES (?)'", 'answers belongs to server/learning'],
  ['`UPDATE progress SET ${1}`', 'progress belongs to server/learning'],
  ['`SELECT 1 FROM members\n  JOIN learners ON id = learner`', 'learners belongs to server/store'],
  ["'SELECT 1 FROM members AS own, rounds'", 'rounds belongs to server/practice'],
])('does not let workshop say %s', async (sql, reason) => {
  expect(await objections('workshop', sql)).toEqual([expect.stringContaining(reason)]);
});
