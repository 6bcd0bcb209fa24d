import type { TaskProgress, Verdict } from '../contract';
import type { Database } from '../store';
import type { Announcements, TaskRef } from '../workbench';

export interface ProgressRow extends TaskRef {
  attempts: number;
  hints: number;
  fixesUnlocked: 0 | 1;
  solutionViewed: 0 | 1;
  firstOpenedAt: number;
  lastOpenedAt: number;
  passedAt: number | null;
}

interface GivenVerdict {
  at: number;
  verdict: Verdict;
  /** The digest of the work that was graded. Null for a verdict that was imported, or stored by release 0.1. */
  inputs: string | null;
}

const select = `SELECT learner, lab, task, attempts, hints, fixes_unlocked AS fixesUnlocked,
  solution_viewed AS solutionViewed, first_opened_at AS firstOpenedAt, last_opened_at AS lastOpenedAt,
  passed_at AS passedAt FROM progress`;

export const whereTask = 'WHERE learner = ? AND lab = ? AND task = ?';

export function keyOf({ learner, lab, task }: TaskRef): string[] {
  return [learner, lab, task];
}

/** Suggested fixes count as one hint. */
export function summarise(row: ProgressRow | undefined, locked: string | null = null): TaskProgress {
  if (!row) return { status: 'not-started', attempts: 0, hintsUsed: 0, locked };
  const status = row.passedAt === null ? 'working' : 'passed';
  return { status, attempts: row.attempts, hintsUsed: row.hints + row.fixesUnlocked, locked };
}

/** A pass is for good: neither a reset nor a later verdict takes it back. */
export class Progress {
  constructor(
    private readonly database: Database,
    private readonly announcements: Announcements,
  ) {}

  get(ref: TaskRef): ProgressRow | undefined {
    return this.database.get<ProgressRow>(`${select} ${whereTask}`, ...keyOf(ref));
  }

  /** Most recently opened first. */
  all(learner: string): ProgressRow[] {
    return this.database.all<ProgressRow>(
      `${select} WHERE learner = ? ORDER BY last_opened_at DESC`,
      learner,
    );
  }

  open(ref: TaskRef): void {
    const [latest] = this.all(ref.learner);
    // A page opens its task again whenever it refreshes, which should cost no write and work on a full disk.
    if (latest?.lab !== ref.lab || latest.task !== ref.task) {
      const now = Math.max(Date.now(), (latest?.lastOpenedAt ?? 0) + 1);
      this.database.transaction(() => {
        this.ensure(ref);
        this.database.run(`UPDATE progress SET last_opened_at = ? ${whereTask}`, now, ...keyOf(ref));
      });
    }
    this.announcements.emit('opened', ref);
  }

  /** Reveals the next hint, unless the one numbered `last` is showing already. */
  revealHint(ref: TaskRef, last: number): void {
    if ((this.get(ref)?.hints ?? 0) < last) this.countHint(ref, 'hints = hints + 1');
  }

  unlockFixes(ref: TaskRef): void {
    if (!this.get(ref)?.fixesUnlocked) this.countHint(ref, 'fixes_unlocked = 1');
  }

  viewSolution(ref: TaskRef): void {
    if (this.get(ref)?.solutionViewed) return;
    this.update(ref, 'solution_viewed = 1');
    this.announcements.emit('solution', ref);
  }

  pass(ref: TaskRef): void {
    this.update(ref, 'passed_at = coalesce(passed_at, ?)', Date.now());
  }

  recordVerdict(ref: TaskRef, verdict: Verdict, inputs: string): void {
    const counted = verdict.outcome === 'passed' || verdict.outcome === 'not-yet';
    this.database.transaction(() => {
      this.database.run(
        'INSERT INTO verdicts (learner, lab, task, at, outcome, verdict, inputs) VALUES (?, ?, ?, ?, ?, ?, ?)',
        ...[...keyOf(ref), Date.now(), verdict.outcome, JSON.stringify(verdict), inputs],
      );
      this.update(ref, 'attempts = attempts + ?', Number(counted));
      if (verdict.outcome === 'passed') this.pass(ref);
      this.announcements.emit('verdict', { ...ref, verdict });
    });
  }

  lastVerdict(ref: TaskRef): GivenVerdict | undefined {
    const row = this.database.get<Omit<GivenVerdict, 'verdict'> & { verdict: string }>(
      `SELECT at, verdict, inputs FROM verdicts ${whereTask} ORDER BY id DESC LIMIT 1`,
      ...keyOf(ref),
    );
    return row && { ...row, verdict: JSON.parse(row.verdict) as Verdict };
  }

  private countHint(ref: TaskRef, assignment: string): void {
    this.update(ref, assignment);
    this.announcements.emit('hint', { ...ref, hintsUsed: summarise(this.get(ref)).hintsUsed });
  }

  private ensure(ref: TaskRef): void {
    this.database.run(
      'INSERT OR IGNORE INTO progress (learner, lab, task, first_opened_at, last_opened_at) VALUES (?, ?, ?, ?, ?)',
      ...[...keyOf(ref), Date.now(), Date.now()],
    );
  }

  private update(ref: TaskRef, assignment: string, ...values: number[]): void {
    this.database.transaction(() => {
      this.ensure(ref);
      this.database.run(`UPDATE progress SET ${assignment} ${whereTask}`, ...values, ...keyOf(ref));
      this.announcements.emit('progress', ref);
    });
  }
}
