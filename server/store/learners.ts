import { z } from 'zod';
import type { Database } from './database';

/** The one learner of a server that is not running workshops. */
export const soloLearner = 'solo';

const learnerRow = z.object({ id: z.string(), name: z.string(), createdAt: z.number() });
type Learner = z.infer<typeof learnerRow>;

export class Learners {
  constructor(private readonly database: Database) {}

  has(id: string): boolean {
    return this.database.has('SELECT 1 FROM learners WHERE id = ?', id);
  }

  byId(ids: string[]): Map<string, Learner> {
    const sql =
      'SELECT id, name, created_at AS createdAt FROM learners WHERE id IN (SELECT value FROM json_each(?))';
    return new Map(this.database.all(learnerRow, sql, JSON.stringify(ids)).map((row) => [row.id, row]));
  }

  /** Does nothing if the learner exists. */
  add(id: string, name: string): void {
    if (this.has(id)) return;
    this.database.run('INSERT INTO learners (id, name, created_at) VALUES (?, ?, ?)', id, name, Date.now());
  }

  /** Every row of theirs goes with them. Their files go at the next garbage collection. */
  remove(id: string): void {
    this.database.run('DELETE FROM learners WHERE id = ?', id);
  }
}
