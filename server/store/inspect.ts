import { isUtf8 } from 'node:buffer';
import { statSync } from 'node:fs';
import { z } from 'zod';
import { Database } from './database';
import { DamagedDataError, isDamaged } from './faults';
import { appliedMigrations, migrate, type Migration } from './migrate';

const smallestPageBytes = 512;
const columnSchema = z.object({ owner: z.string(), name: z.string() });
const cellSchema = z.object({ bytes: z.instanceof(ArrayBuffer) });

/**
 * Lends `work` the file as the schema `data`, and has let go of it on return, so that it can be renamed.
 * The driver's close() keeps a connection's own file open until its statements have been garbage collected.
 */
export function withAttached<Result>(file: string, work: (database: Database) => Result): Result {
  const database = new Database(':memory:');
  try {
    database.exec('PRAGMA busy_timeout = 5000');
    database.run('ATTACH ? AS data', file);
    try {
      return work(database);
    } finally {
      database.exec('DETACH data');
    }
  } finally {
    database.close();
  }
}

/** Says how a database is damaged, if it is, in words that follow its name. `checkMore` may throw further damage. */
export function damageTo(
  file: string,
  migrations: readonly Migration[],
  checkMore?: (database: Database) => void,
): string | undefined {
  // SQLite would take such a file for a new database, and delete the log beside it.
  const { size } = statSync(file);
  if (size < smallestPageBytes) return size === 0 ? 'is empty (0 bytes)' : 'is damaged';
  try {
    withAttached(file, (database) => {
      checkPages(database);
      checkTables(database, migrations);
      checkMore?.(database);
    });
    return undefined;
  } catch (error) {
    if (isDamaged(error)) return 'is damaged';
    throw error;
  }
}

function checkPages(database: Database): void {
  const sound = database.has("SELECT 1 FROM pragma_integrity_check(1, 'data') WHERE integrity_check = 'ok'");
  if (!sound) throw new DamagedDataError('SQLite found a fault in its pages.');
}

/** It must have every column that its migrations make in a new database. */
function checkTables(database: Database, migrations: readonly Migration[]): void {
  // A first start that was cut short leaves no tables at all.
  if (!database.has('SELECT 1 FROM data.sqlite_master')) return;
  checkColumn(database, { owner: 'migrations', name: 'name' });
  const applied = appliedMigrations(database, migrations);
  const model = new Database(':memory:');
  migrate(
    model,
    migrations.filter(({ name }) => applied.has(name)),
  );
  const columns = model.all(
    columnSchema,
    `SELECT owner.name AS owner, field.name AS name
     FROM sqlite_master AS owner, pragma_table_info(owner.name) AS field WHERE owner.type = 'table'`,
  );
  model.close();
  for (const column of columns) checkColumn(database, column);
}

function checkColumn(database: Database, { owner, name }: z.infer<typeof columnSchema>): void {
  if (!database.has("SELECT 1 FROM pragma_table_info(?, 'data') WHERE name = ?", owner, name)) {
    throw new DamagedDataError(`The store has no column ${owner}.${name}.`);
  }
  // SQLite does not check text, and the driver ends the whole process when it reads any that is not UTF-8.
  const beyondAscii = database.all(
    cellSchema,
    `SELECT CAST("${name}" AS BLOB) AS bytes FROM data."${owner}"
     WHERE typeof("${name}") = 'text' AND "${name}" GLOB '*[^' || char(1) || '-~]*'`,
  );
  if (!beyondAscii.every(({ bytes }) => isUtf8(bytes))) {
    throw new DamagedDataError(`${owner}.${name} holds text that is not UTF-8.`);
  }
}
