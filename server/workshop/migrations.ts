import type { Migration } from '../store';

export const workshopMigrations: Migration[] = [
  {
    name: 'workshop/1-rooms',
    sql: `
      CREATE TABLE instructor (key TEXT NOT NULL, cookie TEXT NOT NULL) STRICT;

      CREATE TABLE sessions (
        digest TEXT PRIMARY KEY,
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE
      ) STRICT;
      CREATE INDEX sessions_by_learner ON sessions (learner);

      CREATE TABLE workshops (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        created_at INTEGER NOT NULL,
        state TEXT NOT NULL
      ) STRICT;

      CREATE TABLE members (
        learner TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
        workshop TEXT NOT NULL REFERENCES workshops,
        name_key TEXT NOT NULL,
        recovery_code TEXT NOT NULL UNIQUE,
        help_at INTEGER,
        help_message TEXT NOT NULL DEFAULT '',
        vote TEXT,
        UNIQUE (workshop, name_key)
      ) STRICT;

      CREATE TABLE task_records (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        lab TEXT NOT NULL,
        task TEXT NOT NULL,
        milliseconds INTEGER NOT NULL DEFAULT 0,
        pass_note TEXT,
        PRIMARY KEY (learner, lab, task)
      ) STRICT;

      CREATE TABLE shown_attempts (
        workshop TEXT PRIMARY KEY REFERENCES workshops ON DELETE CASCADE,
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        attempt TEXT NOT NULL
      ) STRICT;
    `,
  },
  {
    // Hints and looks at the solution have no time on record, so earlier passes keep them as they stand.
    name: 'workshop/2-passes',
    sql: `
      CREATE TABLE passes (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        lab TEXT NOT NULL,
        task TEXT NOT NULL,
        started INTEGER NOT NULL,
        attempts INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        solution_viewed INTEGER NOT NULL,
        PRIMARY KEY (learner, lab, task)
      ) STRICT;

      INSERT INTO passes
      SELECT learner, lab, task, pass_note ISNULL OR first_opened_at < passed_at,
        (SELECT count(*) FROM verdicts AS own
         WHERE (own.learner, own.lab, own.task) = (progress.learner, progress.lab, progress.task)
           AND outcome IN ('passed', 'not-yet') AND at <= passed_at),
        hints + fixes_unlocked, solution_viewed
      FROM progress JOIN members USING (learner) LEFT JOIN task_records USING (learner, lab, task)
      WHERE passed_at NOTNULL;
    `,
  },
  {
    name: 'workshop/3-messages',
    sql: `
      ALTER TABLE members ADD COLUMN followed_summons INTEGER NOT NULL DEFAULT 0;
      UPDATE members SET followed_summons =
        (SELECT coalesce(json_extract(state, '$.summons.at'), 0) FROM workshops WHERE id = workshop);

      CREATE TABLE dismissed_announcements (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        at INTEGER NOT NULL,
        PRIMARY KEY (learner, at)
      ) STRICT;

      CREATE TABLE notices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        at INTEGER NOT NULL,
        text TEXT NOT NULL
      ) STRICT;
      CREATE INDEX notices_by_learner ON notices (learner);

      CREATE TABLE ended_sessions (digest TEXT PRIMARY KEY, reason TEXT NOT NULL) STRICT;
    `,
  },
];
