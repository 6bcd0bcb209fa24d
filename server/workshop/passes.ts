import type { TaskRef } from '../workbench';
import type { Foundations } from './foundations';

/**
 * Keeps what a member's first pass took. People go on to check again, read the other hints and open the
 * solution, and none of that may change the board or the report.
 */
export function recordPass({ store, learning }: Foundations, ref: TaskRef, { started = true } = {}): void {
  const row = learning.progress.get(ref);
  if (!row) return;
  store.database.run(
    `INSERT OR IGNORE INTO passes (learner, lab, task, started, attempts, hints, solution_viewed)
     SELECT learner, ?, ?, ?, ?, ?, ? FROM members WHERE learner = ?`,
    ...[ref.lab, ref.task, Number(started), row.attempts, row.hints + row.fixesUnlocked, row.solutionViewed],
    ref.learner,
  );
}
