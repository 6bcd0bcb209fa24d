import type { AnswerView, Imported } from '../contract';
import type { Workspace } from '../workbench';
import type { Archive, ArchivedWorkspace } from './archive';
import type { Foundations } from './foundations';

type Answer = Archive['answers'][number];

export function exportProgress(parts: Foundations, learner: string): Archive {
  const { store, workbench, learning, practice } = parts;
  const progress = learning.progress.all(learner).map((row) => {
    const { learner: _learner, ...own } = row;
    return { ...own, verdict: learning.progress.lastVerdict(row)?.verdict };
  });
  const answers = store.database
    .all<Omit<Answer, 'answer'> & { answer: string }>(
      'SELECT lab, task, cell, digest, at, answer FROM answers WHERE learner = ?',
      learner,
    )
    .map((row) => ({ ...row, answer: JSON.parse(store.content.blob(row.answer).toString()) as AnswerView }));

  // An event fired at the room makes workspaces for tasks that a learner may not open yet.
  const opened = workbench.workspaces
    .ownedBy(learner)
    .filter(({ lab, task }) => lab === null || progress.some((row) => row.lab === lab && row.task === task));
  const workspaces = opened.map((workspace, index) => exportWorkspace(parts, workspace, index));
  return { progress, answers, workspaces, practice: practice.transfer.exportFor(learner) };
}

function exportWorkspace({ workbench }: Foundations, workspace: Workspace, index: number): ArchivedWorkspace {
  const { snapshots } = workbench;
  const { lab, task, title, head } = workspace;
  const { events, origin = { snapshot: head, digest: '' } } = snapshots.manifest(head);
  return {
    folder: lab === null ? `playgrounds/${index + 1}` : `labs/${lab}/${task}`,
    title,
    task: lab === null || task === null ? null : { lab, task },
    events,
    digest: origin.digest,
    load: () => ({ current: snapshots.load(head), start: snapshots.load(origin.snapshot) }),
  };
}

/** All of it or none. Passes and answers that are here stand, and work that is here stays in History. */
export async function importProgress(
  parts: Foundations,
  learner: string,
  archive: Archive,
): Promise<Imported> {
  const { store, workbench } = parts;
  const affected = archive.workspaces.flatMap(
    ({ task }) => (task && workbench.workspaces.forTask({ learner, ...task })) ?? [],
  );
  for (const { id } of affected) workbench.terminal.cancel(id);
  await Promise.all(affected.map(({ id }) => workbench.workspaces.inTurn(id, () => undefined)));

  store.database.transaction(() => {
    parts.practice.transfer.importFor(learner, archive.practice);
    for (const workspace of archive.workspaces) importWorkspace(parts, learner, workspace);
    for (const row of archive.progress) importRow(parts, learner, row);
    for (const { lab, task, cell, digest, at, answer } of archive.answers) {
      store.database.run(
        `INSERT OR IGNORE INTO answers (learner, lab, task, cell, digest, at, correct, answer)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
        ...[learner, lab, task, cell, digest, at, Number(answer.correct)],
        store.content.putBlob(Buffer.from(JSON.stringify(answer))),
      );
    }
  });
  return {
    tasks: archive.progress.length,
    passed: archive.progress.filter(({ passedAt }) => passedAt !== null).length,
    playgrounds: archive.workspaces.filter(({ task }) => task === null).length,
  };
}

function importWorkspace(
  { store, workbench }: Foundations,
  learner: string,
  archived: ArchivedWorkspace,
): void {
  const { workspaces, snapshots, terminal } = workbench;
  const { task, title, digest, events } = archived;
  const { current, start } = archived.load();
  const head = snapshots.save(current, { events, origin: { snapshot: snapshots.save(start), digest } });
  const existing: Workspace | undefined = task
    ? workspaces.forTask({ learner, ...task })
    : workspaces.ownedBy(learner).find((own) => own.lab === null && own.head === head);
  const workspace = existing ?? workspaces.create({ learner, ...task, title, start, digest });
  if (workspace.head === head) return;
  terminal.dropPrompt(workspace.id);
  workspaces.pointAt(workspace.id, { kind: 'rewind', label: 'Imported from an export' }, head);
  store.database.run('DELETE FROM plans WHERE workspace = ?', workspace.id);
}

function importRow(parts: Foundations, learner: string, row: Archive['progress'][number]): void {
  const { database } = parts.store;
  const { lab, task, verdict } = row;
  database.run(
    `INSERT INTO progress (learner, lab, task, attempts, hints, fixes_unlocked, solution_viewed,
       first_opened_at, last_opened_at, passed_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET attempts = max(attempts, excluded.attempts), hints = max(hints, excluded.hints),
       fixes_unlocked = max(fixes_unlocked, excluded.fixes_unlocked),
       solution_viewed = max(solution_viewed, excluded.solution_viewed),
       passed_at = coalesce(passed_at, excluded.passed_at)`,
    ...[learner, lab, task, row.attempts, row.hints, row.fixesUnlocked, row.solutionViewed],
    ...[row.firstOpenedAt, row.lastOpenedAt, row.passedAt],
  );
  if (verdict && !parts.learning.progress.lastVerdict({ learner, lab, task })) {
    database.run(
      'INSERT INTO verdicts (learner, lab, task, at, outcome, verdict) VALUES (?, ?, ?, ?, ?, ?)',
      ...[learner, lab, task, row.lastOpenedAt, verdict.outcome, JSON.stringify(verdict)],
    );
  }
  parts.announcements.emit('progress', { learner, lab, task });
}
