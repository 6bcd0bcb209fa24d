import { z } from 'zod';
import { UserError } from '../contract';
import type { Database } from './database';

/** Runs once in each data folder. Never edit one that has been released: add another. */
export interface Migration {
  name: string;
  sql: string;
}

const migrationRow = z.object({ name: z.string() });

export function appliedMigrations(database: Database, known: readonly Migration[]): Set<string> {
  const applied = database.all(migrationRow, 'SELECT name FROM migrations').map((row) => row.name);
  if (applied.some((name) => !known.some((migration) => migration.name === name))) {
    throw new UserError('This data was written by a newer Planlab. Update Planlab to open it.');
  }
  return new Set(applied);
}

export function migrate(database: Database, migrations: readonly Migration[]): void {
  database.exec('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY) STRICT');
  const applied = appliedMigrations(database, migrations);
  const pending = migrations.filter(({ name }) => !applied.has(name));
  if (pending.length === 0) return;
  database.transaction(() => {
    for (const { name, sql } of pending) {
      database.exec(sql);
      database.run('INSERT INTO migrations (name) VALUES (?)', name);
    }
  });
}
