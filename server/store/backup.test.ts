import { randomBytes, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { temporaryFolder } from '../engine/testing/workspaces';
import { databaseFile, isDamaged, openStore, storeMigrations as migrations } from '.';
import { backUp, restore } from './backup';
import { Database } from './database';

const pageBytes = 4096;
const newFile = () => path.join(temporaryFolder(), 'backup');

function learnersIn(folder: string) {
  const store = openStore(folder, migrations);
  const ids = store.database.all(z.any(), 'SELECT id FROM learners').map(({ id }) => id);
  store.close();
  return ids;
}

/** A data folder that no connection of this process has open, with a backup of it. */
function storedData() {
  const [source, folder, backup] = [temporaryFolder(), temporaryFolder(), newFile()];
  const store = openStore(source, migrations);
  const content = randomBytes(20_000);
  const hash = store.content.putBlob(content);
  store.content.putManifest({ files: [['main.tf', hash, 1]], cloud: hash, record: hash, events: [] });
  store.learners.add('ada', 'Ada');
  const { rootpage } = store.database.get(
    z.any(),
    "SELECT rootpage FROM sqlite_master WHERE name = 'learners'",
  );
  backUp(source, backup, migrations);
  store.close();
  const file = databaseFile(folder);
  fs.copyFileSync(databaseFile(source), file);
  return { folder, file, backup, content, hash, table: (rootpage - 1) * pageBytes };
}
type Data = ReturnType<typeof storedData>;

function overwrite(file: string, offset: number, length: number) {
  fs.writeFileSync(file, fs.readFileSync(file).fill(0x55, offset, offset + length));
}

function execute(file: string, sql: string) {
  const database = new Database(file);
  database.exec(sql);
  database.close();
}

describe('a backup', () => {
  it('is taken while the store is open, and restoring it keeps what it replaces', () => {
    const [folder, file] = [temporaryFolder(), newFile()];
    const store = openStore(folder, migrations);
    store.learners.add('early', '');
    backUp(folder, file, migrations);
    store.learners.add('late', '');
    expect(() => backUp(folder, file, migrations)).toThrow('already exists');
    expect(() => restore(folder, file, migrations)).toThrow('Another Planlab');
    store.close();

    const replaced = restore(folder, file, migrations);
    expect(learnersIn(folder)).toEqual(['early']);
    const elsewhere = temporaryFolder();
    restore(elsewhere, replaced.file, migrations);
    expect(learnersIn(elsewhere)).toEqual(['early', 'late']);
  });

  it.each(['', 'some text'.repeat(200)])('that is something else changes nothing', (text) => {
    const [folder, file] = [temporaryFolder(), newFile()];
    fs.writeFileSync(file, text);
    expect(() => restore(folder, file, migrations)).toThrow('not a Planlab backup');
    expect(fs.readdirSync(folder)).toEqual(['planlab.lock']);
    expect(() => backUp(folder, `${file}-2`, migrations)).toThrow('no Planlab data');
  });

  it('may be a database that was copied with its log', () => {
    const [source, folder, file] = [temporaryFolder(), temporaryFolder(), newFile()];
    const store = openStore(source, migrations);
    onTestFinished(store.close);
    store.learners.add('only-in-the-log', '');
    for (const end of ['', '-wal']) fs.copyFileSync(databaseFile(source) + end, file + end);
    restore(folder, file, migrations);
    expect(learnersIn(folder)).toEqual(['only-in-the-log']);
  });

  it.skipIf(process.platform === 'win32')('is private from its first byte', () => {
    const { folder } = storedData();
    const { run } = Database.prototype;
    const modes = [];
    const spy = vi.spyOn(Database.prototype, 'run').mockImplementation(function (sql, ...values) {
      const changes = run.call(this, sql, ...values);
      if (sql.startsWith('VACUUM')) modes.push(fs.statSync(values[0]).mode & 0o777);
      return changes;
    });
    onTestFinished(() => spy.mockRestore());
    backUp(folder, newFile(), migrations);
    expect(modes).toEqual([0o600]);
  });

  it('clears away what a killed backup left, and nothing else', () => {
    const file = newFile();
    for (const name of [`${file}.${randomUUID()}.partial`, `${file}.partial`]) fs.writeFileSync(name, 'x');
    backUp(storedData().folder, file, migrations);
    expect(fs.readdirSync(path.dirname(file))).toEqual(['backup', 'backup.partial']);
  });

  it.runIf(process.platform === 'linux')('is restored with no file held open, which Windows needs', () => {
    const { folder, backup } = storedData();
    restore(folder, backup, migrations);
    const held = fs
      .readdirSync('/proc/self/fd')
      .map((name) => `/proc/self/fd/${name}`)
      .flatMap((link) => (fs.lstatSync(link, { throwIfNoEntry: false }) ? fs.readlinkSync(link) : []));
    expect(held.filter((file) => file.startsWith(fs.realpathSync(folder)))).toEqual([]);
  });
});

const structuralDamage: [string, (data: Data) => void][] = [
  ['has no bytes', ({ file }) => fs.truncateSync(file)],
  ['has one byte', ({ file }) => fs.truncateSync(file, 1)],
  ['is cut short', ({ file }) => fs.truncateSync(file, 3 * pageBytes)],
  ['has lost its header', ({ file }) => overwrite(file, 0, 100)],
  ['has a damaged table', ({ file, table }) => overwrite(file, table, pageBytes)],
  ['has garbled text', ({ file }) => execute(file, "UPDATE learners SET name = CAST(x'41ff' AS TEXT)")],
  ['has lost a table', ({ file }) => execute(file, 'DROP TABLE learners')],
  ["is another program's", ({ file }) => execute(file, 'DROP TABLE migrations')],
];

const contentDamage: [string, (data: Data) => void][] = [
  [
    'has a changed file',
    ({ file, content }) => overwrite(file, fs.readFileSync(file).indexOf(content.subarray(9000, 9008)), 8),
  ],
  ['has lost a file', ({ file }) => execute(file, 'DELETE FROM blobs')],
];

describe('a database that', () => {
  it.each(structuralDamage)('%s does not open, and is left as it is', (_name, damage) => {
    const data = storedData();
    damage(data);
    const before = fs.readFileSync(data.file);
    expect(() => openStore(data.folder, migrations)).toThrow(/is (damaged|empty).*planlab restore/);
    expect(fs.readFileSync(data.file).equals(before)).toBe(true);
  });

  it.each(contentDamage)('%s says so when the file is read', (_name, damage) => {
    const data = storedData();
    damage(data);
    const store = openStore(data.folder, migrations);
    onTestFinished(store.close);
    expect(() => store.content.blob(data.hash)).toThrow(expect.toSatisfy(isDamaged));
  });

  it.each([...structuralDamage, ...contentDamage])(
    '%s is neither backed up nor restored, and a restore sets it aside',
    (_name, damage) => {
      const data = storedData();
      damage(data);
      const before = fs.readFileSync(data.file);
      const target = newFile();
      expect(() => backUp(data.folder, target, migrations)).toThrow('no backup was written');
      expect(fs.readdirSync(path.dirname(target))).toEqual([]);
      expect(() => restore(temporaryFolder(), data.file, migrations)).toThrow('Nothing was changed');

      const aside = restore(data.folder, data.backup, migrations);
      expect(aside.damage).toMatch(/damaged|empty/);
      expect(fs.readFileSync(aside.file).equals(before)).toBe(true);
      expect(learnersIn(data.folder)).toEqual(['ada']);
    },
  );
});
