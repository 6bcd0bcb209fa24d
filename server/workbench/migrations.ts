import type { Migration } from '../store';

export const workbenchMigrations: Migration[] = [
  {
    name: 'workbench/1-workspaces',
    sql: `
      CREATE TABLE workspaces (
        id TEXT PRIMARY KEY,
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        lab TEXT,
        task TEXT,
        title TEXT NOT NULL,
        head TEXT NOT NULL REFERENCES snapshots,
        revision INTEGER NOT NULL DEFAULT 1,
        notices TEXT NOT NULL,
        cleared_at_run INTEGER NOT NULL DEFAULT 0,
        updated_at INTEGER NOT NULL,
        UNIQUE (learner, lab, task)
      ) STRICT;
      CREATE INDEX workspaces_by_head ON workspaces (head);

      CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        workspace TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        command TEXT NOT NULL,
        cell TEXT,
        status TEXT NOT NULL,
        prompt TEXT,
        exit_code INTEGER,
        output TEXT REFERENCES blobs,
        started_at INTEGER NOT NULL
      ) STRICT;
      CREATE INDEX runs_by_workspace ON runs (workspace);
      CREATE INDEX runs_by_output ON runs (output);

      CREATE TABLE history (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        workspace TEXT NOT NULL REFERENCES workspaces ON DELETE CASCADE,
        kind TEXT NOT NULL,
        label TEXT NOT NULL,
        at INTEGER NOT NULL,
        exit_code INTEGER,
        output TEXT REFERENCES blobs,
        before TEXT NOT NULL REFERENCES snapshots,
        after TEXT NOT NULL REFERENCES snapshots
      ) STRICT;
      CREATE INDEX history_by_workspace ON history (workspace);
      CREATE INDEX history_by_output ON history (output);
      CREATE INDEX history_by_before ON history (before);
      CREATE INDEX history_by_after ON history (after);

      CREATE TABLE plans (
        workspace TEXT PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE,
        command TEXT NOT NULL,
        snapshot TEXT NOT NULL REFERENCES snapshots,
        json TEXT NOT NULL REFERENCES blobs,
        text TEXT NOT NULL REFERENCES blobs
      ) STRICT;
      CREATE INDEX plans_by_snapshot ON plans (snapshot);
      CREATE INDEX plans_by_json ON plans (json);
      CREATE INDEX plans_by_text ON plans (text);
    `,
  },
  {
    name: 'workbench/2-checkpoints',
    sql: `
      ALTER TABLE history ADD COLUMN sealed INTEGER NOT NULL DEFAULT 0;
      ALTER TABLE history ADD COLUMN verdict TEXT;
      ALTER TABLE history ADD COLUMN returns_to INTEGER;
      ALTER TABLE runs ADD COLUMN entry INTEGER NOT NULL DEFAULT 0;
      UPDATE runs SET entry = (
        SELECT coalesce(max(id), 0) FROM history WHERE workspace = runs.workspace AND at <= runs.started_at);
    `,
  },
  {
    name: 'workbench/3-failed-plans',
    sql: `
      ALTER TABLE plans RENAME TO plans_before;
      CREATE TABLE plans (
        workspace TEXT PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE,
        command TEXT NOT NULL,
        snapshot TEXT NOT NULL REFERENCES snapshots,
        json TEXT REFERENCES blobs,
        text TEXT NOT NULL REFERENCES blobs,
        failure TEXT
      ) STRICT;
      INSERT INTO plans SELECT workspace, command, snapshot, json, text, NULL FROM plans_before;
      DROP TABLE plans_before;
      CREATE INDEX plans_by_snapshot ON plans (snapshot);
      CREATE INDEX plans_by_json ON plans (json);
      CREATE INDEX plans_by_text ON plans (text);
    `,
  },
];
