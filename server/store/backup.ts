import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { messageOf, UserError } from '../contract';
import { ContentStore } from './content';
import type { Database } from './database';
import { DamagedDataError } from './faults';
import { lockFolder } from './folder-lock';
import { databaseFile, ownerOnly } from './store';
import { damageTo, withAttached } from './inspect';
import type { Migration } from './migrate';

const companions = ['', '-wal', '-shm'];

/** Writes a consistent copy of the data as one SQLite file, even while a server is using it. */
export function backUp(folder: string, file: string, migrations: readonly Migration[]): void {
  const source = databaseFile(folder);
  if (!existsSync(source)) {
    throw new UserError(`There is no Planlab data in ${folder}. Name your data folder with --data-dir.`);
  }
  if (existsSync(file)) throw new UserError(`${file} already exists. Choose another name, or delete it.`);
  function refuseIf(damage: string | undefined): void {
    if (!damage) return;
    throw new UserError(
      `${source} ${damage}, so no backup was written. Keep your earlier backups, and bring one back with "planlab restore <file>".`,
    );
  }

  const partial = `${file}.${randomUUID()}.partial`;
  try {
    refuseIf(damageTo(source, migrations));
    removePartials(file);
    // Made here, since SQLite would let everyone read it.
    writeFileSync(partial, '', { mode: ownerOnly, flag: 'wx' });
    withAttached(source, (database) => database.run('VACUUM data INTO ?', partial));
    refuseIf(damageTo(partial, migrations, checkContent));
    flush(partial);
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) removePartials(file);
    if (error instanceof UserError) throw error;
    throw new UserError(`Planlab could not write ${file}: ${messageOf(error).replace(partial, file)}`);
  }
}

/** A backup that was killed could not remove its own. */
function removePartials(file: string): void {
  const { dir, base } = path.parse(file);
  for (const name of readdirSync(dir)) {
    if (name.replace(/\.[\da-f-]{36}\.partial(-journal)?$/, '/') === `${base}/`) rmSync(path.join(dir, name));
  }
}

/** The data that a restore replaced, and how it was damaged, if it was. */
export interface SetAside {
  file: string;
  damage: string | undefined;
}

/** Replaces the data with a backup. Nothing that was there is overwritten. */
export function restore(
  folder: string,
  file: string,
  migrations: readonly Migration[],
): SetAside | undefined {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UserError(`There is no file ${file}.`);
  const unlock = lockFolder(folder);
  const incoming = path.join(folder, 'incoming.db');
  const removeIncoming = (): void => companions.forEach((end) => rmSync(incoming + end, { force: true }));
  try {
    removeIncoming();
    // A database that was copied after a crash has its latest work in the log beside it.
    for (const end of ['', '-wal'].filter((end) => existsSync(file + end))) {
      copyFileSync(file + end, incoming + end);
      chmodSync(incoming + end, ownerOnly);
    }
    if (damageTo(incoming, migrations, checkContent)) {
      throw new UserError(`${file} is not a Planlab backup, or it is damaged. Nothing was changed.`);
    }
    flush(incoming);
    const earlier = setAside(folder, migrations);
    renameSync(incoming, databaseFile(folder));
    return earlier;
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`Planlab could not restore ${file}: ${messageOf(error)}`);
  } finally {
    removeIncoming();
    unlock();
  }
}

function setAside(folder: string, migrations: readonly Migration[]): SetAside | undefined {
  const current = databaseFile(folder);
  const file = path.join(folder, `before-restore-${new Date().toISOString().replaceAll(':', '-')}.db`);
  const earlier = existsSync(current) ? { file, damage: damageBefore(current, migrations) } : undefined;
  for (const end of companions) if (existsSync(current + end)) renameSync(current + end, file + end);
  return earlier;
}

/** Looking also folds the log in, which leaves one whole file. Nothing about the old data stops a restore. */
function damageBefore(file: string, migrations: readonly Migration[]): string | undefined {
  try {
    return damageTo(file, migrations, checkContent);
  } catch {
    return 'cannot be opened by this Planlab';
  }
}

function checkContent(database: Database): void {
  if (!database.has("SELECT 1 FROM data.sqlite_master WHERE name = 'blobs'")) {
    throw new DamagedDataError('It holds no Planlab data.');
  }
  new ContentStore(database).checkAll();
}

/** Or a power cut could leave the new name on a file whose content was never written. */
function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
