import type { CatalogueView, LabPage, LabProgress } from '../contract';
import { type Course, type Lab, labSummary, labView, type Task } from '../course';
import { type ProgressRow, summarise } from './progress';

/** Why a task is closed to this learner, or null. */
export type LockOf = (task: Task) => string | null;

/** `rows` are a learner's, most recently opened first. */
function progressIn(lab: Lab, rows: ProgressRow[], lockOf: LockOf): LabProgress {
  const own = rows.filter((row) => row.lab === lab.id && lab.tasks.some(({ id }) => id === row.task));
  const entries = lab.tasks.map(
    (task) =>
      [
        task.id,
        summarise(
          own.find((row) => row.task === task.id),
          lockOf(task),
        ),
      ] as const,
  );
  const last = Math.max(
    0,
    entries.findIndex(([id]) => id === own[0]?.task),
  );
  const onwards = [...entries.slice(last), ...entries.slice(0, last)];
  const next = onwards.find(([, { status, locked }]) => status !== 'passed' && locked === null) ?? onwards[0];
  return { tasks: Object.fromEntries(entries), continueAt: next?.[0] ?? '' };
}

export function labPage(lab: Lab, rows: ProgressRow[], lockOf: LockOf): LabPage {
  return { lab: labView(lab), progress: progressIn(lab, rows, lockOf) };
}

export function catalogueView(course: Course, rows: ProgressRow[], lockOf: LockOf): CatalogueView {
  const labs = course.labs.map((lab) => ({ lab: labSummary(lab), progress: progressIn(lab, rows, lockOf) }));
  const latest = rows
    .map((row) => labs.findIndex(({ lab }) => lab.id === row.lab))
    .find((index) => index >= 0);
  const onwards = latest === undefined ? [] : [...labs.slice(latest), ...labs.slice(0, latest)];
  const next = onwards.find(({ progress: { tasks, continueAt } }) => {
    const task = tasks[continueAt];
    return task?.status !== 'passed' && task?.locked === null;
  });
  return {
    labs,
    continueAt: next ? { lab: next.lab.id, task: next.progress.continueAt } : null,
    problems: course.problems,
  };
}
