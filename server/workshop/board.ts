import type { BoardCell, BoardRow, BoardView, Verdict } from '../contract';
import type { TaskRef } from '../workbench';
import type { Member } from './members';
import { type Failure, groupMistakes } from './mistakes';
import type { Workshops } from './parts';
import type { Room } from './rooms';
import { keyOf, type Stop } from './syllabus';

const stuckAfterChecks = 3;

interface Standing extends TaskRef {
  attempts: number;
  hints: number;
  solutionViewed: 0 | 1;
  started: 0 | 1;
  lastOpenedAt: number;
  passedAt: number | null;
  milliseconds: number;
  note: string | null;
  /** For a task that is not passed: checks since its last reset, and the last one's verdict. */
  checks: number;
  verdict: string | null;
}

// Oldest visit first, so that a learner's last row is the task that they are on.
const standings = `
  WITH recent AS (
    SELECT learner, lab, task, count(*) AS checks, max(id), verdict
    FROM verdicts JOIN members USING (learner) JOIN progress USING (learner, lab, task)
    WHERE workshop = ?1 AND passed_at ISNULL AND at >= (
      SELECT coalesce(max(history.at), 0) FROM workspaces AS own JOIN history ON workspace = own.id
      WHERE own.learner = verdicts.learner AND own.lab = verdicts.lab AND own.task = verdicts.task
        AND kind = 'reset')
    GROUP BY learner, lab, task)
  SELECT learner, lab, task, coalesce(passes.attempts, progress.attempts) AS attempts,
    coalesce(passes.hints, progress.hints + fixes_unlocked) AS hints,
    coalesce(passes.solution_viewed, progress.solution_viewed) AS solutionViewed,
    coalesce(started, 1) AS started, last_opened_at AS lastOpenedAt,
    passed_at AS passedAt, coalesce(milliseconds, 0) AS milliseconds, pass_note AS note,
    coalesce(checks, 0) AS checks, verdict
  FROM progress JOIN members USING (learner) LEFT JOIN passes USING (learner, lab, task)
    LEFT JOIN task_records USING (learner, lab, task) LEFT JOIN recent USING (learner, lab, task)
  WHERE workshop = ?1 ORDER BY last_opened_at`;

function whyStuck(
  standing: Standing,
  { lab, task }: Stop,
  seconds: number,
  verdict?: Verdict,
): string | undefined {
  if (verdict?.outcome === 'fault') return 'The grader could not finish';
  if (standing.checks >= stuckAfterChecks) return `${standing.checks} checks without a pass`;
  if (standing.checks > 0 && standing.hints >= task.hints.length) return 'Out of hints';
  const allowed = (2 * 60 * lab.minutes) / lab.tasks.length;
  return seconds > allowed ? 'Over twice the time planned' : undefined;
}

function cellOf(workshops: Workshops, standing: Standing, stop: Stop, verdict?: Verdict): BoardCell {
  const { attempts, hints, passedAt, milliseconds, note } = standing;
  const seconds = Math.round((milliseconds + workshops.activity.unsavedMilliseconds(standing)) / 1000);
  const stuckBecause = passedAt === null ? whyStuck(standing, stop, seconds, verdict) : undefined;
  return {
    status: passedAt !== null ? 'passed' : stuckBecause ? 'stuck' : 'working',
    attempts,
    hints,
    seconds,
    solutionViewed: Boolean(standing.solutionViewed),
    stuckBecause,
    note: note ?? undefined,
    unstarted: standing.started ? undefined : true,
  };
}

export function board(workshops: Workshops, room: Room): Pick<BoardView, 'rows' | 'mistakes' | 'help'> {
  const syllabus = workshops.syllabus(room);
  const rowOf = ({ id, name }: Member): BoardRow => ({
    id,
    name,
    presence: workshops.activity.presence(id),
    at: null,
    cells: {},
  });
  const rows = new Map(workshops.members.in(room.id).map((member) => [member.id, rowOf(member)]));
  const failures: Failure[] = [];
  for (const standing of workshops.store.database.all<Standing>(standings, room.id)) {
    const task = keyOf(standing);
    const row = rows.get(standing.learner);
    const stop = syllabus.find(task);
    if (!row || !stop) continue;
    const verdict = standing.verdict === null ? undefined : (JSON.parse(standing.verdict) as Verdict);
    if (verdict) failures.push({ person: row, task, verdict });
    row.cells[task] = cellOf(workshops, standing, stop, verdict);
    if (standing.lastOpenedAt > 0 || workshops.activity.isOn(standing)) row.at = task;
  }

  const help = workshops.members.waitingForHelp(room.id).map(({ id, name, helpAt, helpMessage }) => {
    const { at: task = null, cells = {} } = rows.get(id) ?? {};
    const cell = cells[task ?? ''];
    if (cell?.status === 'working') Object.assign(cell, { status: 'stuck', stuckBecause: 'Asked for help' });
    return { id, name, at: helpAt ?? 0, message: helpMessage, task };
  });
  return { rows: [...rows.values()], mistakes: groupMistakes(failures), help };
}
