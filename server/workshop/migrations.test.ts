import { expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { migrations } from '../http';
import { Database } from '../store';
import { migrate } from '../store/migrate';

it('works out the passes in a release 0.1 workshop, and does not repeat its last summons', () => {
  const database = new Database(':memory:');
  onTestFinished(() => database.close());
  migrate(
    database,
    migrations.filter(({ name }) => name.includes('/1-')),
  );
  database.exec(`
    INSERT INTO learners (id, name, created_at) VALUES ('ada', 'Ada', 1), ('bo', 'Bo', 1);
    INSERT INTO workshops VALUES ('w', 'CODE', 1, '{"summons":{"task":"lab/one","at":15}}');
    INSERT INTO members (learner, workshop, name_key, recovery_code)
      VALUES ('ada', 'w', 'ada', 'A'), ('bo', 'w', 'bo', 'B');
    INSERT INTO progress (learner, lab, task, attempts, hints, first_opened_at, last_opened_at, passed_at)
      VALUES ('ada', 'lab', 'one', 3, 1, 10, 10, 30), ('bo', 'lab', 'one', 0, 0, 50, 0, 50);
    INSERT INTO task_records (learner, lab, task, pass_note) VALUES ('bo', 'lab', 'one', 'Seen it');
    INSERT INTO verdicts (learner, lab, task, at, outcome, verdict) VALUES
      ('ada', 'lab', 'one', 15, 'cannot-grade', '{}'), ('ada', 'lab', 'one', 20, 'not-yet', '{}'),
      ('ada', 'lab', 'one', 30, 'passed', '{}'), ('ada', 'lab', 'one', 40, 'not-yet', '{}');
  `);
  migrate(database, migrations);
  expect(
    database.all(z.any(), 'SELECT learner, started, attempts, hints FROM passes ORDER BY learner'),
  ).toEqual([
    { learner: 'ada', started: 1, attempts: 2, hints: 1 },
    { learner: 'bo', started: 0, attempts: 0, hints: 0 },
  ]);
  expect(database.all(z.any(), 'SELECT DISTINCT followed_summons AS at FROM members')).toEqual([{ at: 15 }]);
});
