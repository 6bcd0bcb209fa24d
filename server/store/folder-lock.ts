import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { messageOf, UserError } from '../contract';
import { Database } from './database';
import { errorCode } from './faults';

/**
 * Claims a data folder, and returns the function that lets go of it. The claim is an exclusive SQLite
 * transaction, which the system releases however the process ends, so it cannot go stale.
 */
export function lockFolder(folder: string): () => void {
  let lock: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = new Database(path.join(folder, 'planlab.lock'));
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock.close.bind(lock);
  } catch (error) {
    lock?.close();
    if (errorCode(error) === 'SQLITE_BUSY') {
      throw new UserError(
        `Another Planlab is using ${folder}. Stop it first, or choose another folder with --data-dir.`,
        'busy',
      );
    }
    throw new UserError(`Planlab cannot keep its data in ${folder}: ${messageOf(error)}`);
  }
}
