import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from './file-tree';
import { nameClash } from './name-clash';
import { pretendToBeOn } from './testing/system';
import { pathProblem } from './workspace-path';

const filesOf = (...names: string[]) => new Map(names.map((name) => [name, Buffer.from(name)]));

test.each([
  [['main.tf', 'Main.tf'], 'main.tf and Main.tf differ only in upper and lower case'],
  [['modules/a.tf', 'Modules/b.tf'], 'modules and Modules differ'],
  [['a/empty/', 'a/EMPTY'], 'a/empty and a/EMPTY differ'],
  [['été.tf', 'ÉTÉ.tf'], 'upper and lower case'],
  [['caf\u00e9.tf', 'cafe\u0301.tf'], 'how an accent is encoded'],
])('%j would be one name on some system', (paths, message) => {
  expect(nameClash(paths)).toContain(message);
});

test('names in different folders, or with different accents, do not clash', () => {
  expect(nameClash(['a/main.tf', 'b/Main.tf', 'a/', 'cafe.tf', 'café.tf'])).toBeUndefined();
});

test('a stored clash can be kept or renamed away, but not added to', () => {
  const stored = filesOf('main.tf', 'Main.tf');
  expect(nameClash([...stored.keys(), 'other.tf'], stored)).toBeUndefined();
  expect(nameClash(['MAIN.tf'], filesOf('main.tf'))).toBeUndefined();
  expect(nameClash([...stored.keys(), 'MAIN.tf'], stored)).toContain('MAIN.tf');
  expect(nameClash(['MAIN.tf', ...stored.keys()], stored)).toContain('MAIN.tf');
});

test('a stored clash is not written where one file would overwrite the other', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'planlab-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  pretendToBeOn('darwin');
  expect(() => writeFiles(folder, filesOf('main.tf', 'Main.tf'))).toThrow('Give one of them another name');
  expect(readdirSync(folder)).toEqual([]);
});

test('Windows refuses the names that it cannot store', () => {
  pretendToBeOn('win32');
  for (const name of ['aux.tf', 'modules/NUL', 'main.tf.', 'notes /a.tf', 'main.tf:copy', 'what?.tf']) {
    expect(pathProblem(name), name).toBe('Windows does not allow that name');
  }
  for (const name of ['auxiliary.tf', '.terraform.lock.hcl', 'config/']) {
    expect(pathProblem(name), name).toBeUndefined();
  }
});
