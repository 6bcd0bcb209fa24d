import { statSync } from 'node:fs';
import { z } from 'zod';
import { Database } from './database';
import { DamagedDataError, isDamaged } from './faults';
import { appliedMigrations, migrate, type Migration } from './migrate';

const smallestPageBytes = 512;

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
  const sound = database.get("SELECT 1 FROM pragma_integrity_check(1, 'data') WHERE integrity_check = 'ok'");
  if (!sound) throw new DamagedDataError('SQLite found a fault in its pages.');
}

function columnsOf(database: Database, schema: 'main' | 'data'): Set<string> {
  const rows = database.all(
    `SELECT owner.name || '.' || field.name AS name
     FROM ${schema}.sqlite_master AS owner, pragma_table_info(owner.name, '${schema}') AS field
     WHERE owner.type = 'table'`,
  );
  return new Set(rows.map((row) => z.object({ name: z.string() }).parse(row).name));
}

/** It must have every column that its migrations make in a new database. */
function checkTables(database: Database, migrations: readonly Migration[]): void {
  const found = columnsOf(database, 'data');
  // A first start that was cut short leaves no tables at all.
  if (found.size === 0) return;
  const applied = found.has('migrations.name') ? appliedMigrations(database, migrations) : new Set();
  const model = new Database(':memory:');
  migrate(
    model,
    migrations.filter(({ name }) => applied.has(name)),
  );
  const missing = [...columnsOf(model, 'main')].find((column) => !found.has(column));
  model.close();
  if (missing) throw new DamagedDataError(`The store has no column ${missing}.`);
}
