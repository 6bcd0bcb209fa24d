import { z } from 'zod';
import type { Verdict } from '../contract';
import { storedBoolean } from '../store';
import { type TaskRef, taskRefSchema } from '../workbench';
import type { Workshops } from './parts';

const passRow = taskRefSchema.extend({
  started: storedBoolean,
  attempts: z.number(),
  hints: z.number(),
  solutionViewed: storedBoolean,
});
const recordRow = taskRefSchema.extend({ milliseconds: z.number(), note: z.string().nullable() });

/** How one member stands in one task. Once it is passed, the counts are those at the pass. */
export interface Standing extends z.infer<typeof passRow>, z.infer<typeof recordRow> {
  lastOpenedAt: number;
  passedAt: number | null;
  /** For a task that is not passed: checks since its last reset, and the last one's verdict. */
  checks: number;
  verdict?: Verdict;
}

function lookUp<Row extends TaskRef>(rows: Row[]): (ref: TaskRef) => Row | undefined {
  const key = ({ learner, lab, task }: TaskRef): string => JSON.stringify([learner, lab, task]);
  const byKey = new Map(rows.map((row) => [key(row), row]));
  return (ref) => byKey.get(key(ref));
}

/** Oldest visit first, so that a learner's last standing is in the task that they are on. */
export function standingsIn(
  { store, members, learning, workbench }: Workshops,
  workshop: string,
): Standing[] {
  const learners = members.idsIn(workshop);
  const progress = learning.progress.ofAll(learners);
  const resetOf = lookUp(workbench.history.lastResets(learners));
  const unpassed = progress
    .filter(({ passedAt }) => passedAt === null)
    .map((row) => ({ ...row, at: resetOf(row)?.at ?? 0 }));
  const checksOf = lookUp(learning.progress.checksSince(unpassed));
  const passOf = lookUp(
    store.database.all(
      passRow,
      `SELECT learner, lab, task, started, attempts, hints, solution_viewed AS solutionViewed
     FROM passes JOIN members USING (learner) WHERE workshop = ?`,
      workshop,
    ),
  );
  const recordOf = lookUp(
    store.database.all(
      recordRow,
      `SELECT learner, lab, task, milliseconds, pass_note AS note
     FROM task_records JOIN members USING (learner) WHERE workshop = ?`,
      workshop,
    ),
  );
  return progress.map((row) => ({
    ...row,
    hints: row.hints + row.fixesUnlocked,
    solutionViewed: row.solutionViewed === 1,
    started: true,
    milliseconds: 0,
    note: null,
    checks: 0,
    ...passOf(row),
    ...recordOf(row),
    ...checksOf(row),
  }));
}
