import { randomUUID } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import {
  type Attempt,
  type AttemptPreview,
  attemptSchema,
  UserError,
  type Verdict,
  verdictSchema,
  type WorkView,
} from '../contract';
import { refOf } from '../learning';
import { storedJson } from '../store';
import { diffFiles } from '../workbench';
import type { Member } from './members';
import { withoutNames } from './name-mask';
import type { AttemptCopy, Workshops } from './parts';
import type { Room } from './rooms';

const configuration = /\.(tf|tofu|tfvars|tftest\.hcl)(\.json)?$/;
/** A verdict's fields that hold one of a few words of ours. */
const fixedWords = new Set(['outcome', 'status', 'fate']);

const shownRow = z.object({ learner: z.string(), attempt: storedJson(attemptSchema) });

export function workOf(workshops: Workshops, room: Room, member: Member, key: string): WorkView {
  const { workbench, learning } = workshops;
  const { task } = workshops.syllabus(room).get(key);
  const workspace = workbench.workspaces.forTask(refOf(member.id, task))?.id ?? null;
  return { workspace, open: task.open, ...learning.tasks.verdict(member.id, task) };
}

/** Every text in it is masked, whatever its field: a finding can quote any part of the code. */
function maskVerdict(verdict: Verdict, mask: (text: string) => string): Verdict {
  return verdictSchema.parse(
    JSON.parse(JSON.stringify(verdict), (field, value: unknown) =>
      // Terraform's colours and underlines can fall in the middle of a word.
      typeof value === 'string' && !fixedWords.has(field) ? mask(stripVTControlCharacters(value)) : value,
    ),
  );
}

/** A copy, so that nothing typed afterwards reaches the projector. */
async function copyAttempt(
  workshops: Workshops,
  room: Room,
  member: Member,
  key: string,
  alsoHidden: string[] = [],
): Promise<AttemptCopy> {
  const { workbench } = workshops;
  const { workspace, verdict, verdictOutdated } = workOf(workshops, room, member, key);
  if (!workspace) throw new UserError(`${member.name} has not started this task.`, 'conflict');
  const mask = (text: string): string => withoutNames(text, [member.name, ...alsoHidden]);
  const { start } = workbench.workspaces.origin(workspace);
  const files = diffFiles(start.files, workbench.workspaces.current(workspace).files)
    .filter(({ path, opaque }) => configuration.test(path) && !opaque)
    .map(({ path, before, after, opaque }) => ({
      path: mask(path),
      before: before && mask(before),
      after: after && mask(after),
      opaque,
    }));
  const plan = await workbench.plans.last(workspace);
  const attempt: Attempt = {
    task: workshops.syllabus(room).get(key).label,
    files,
    plan: plan && !plan.stale ? plan.explained.counts : null,
    verdict: verdict && maskVerdict(verdict, mask),
    verdictOutdated,
  };
  return { learner: member.id, attempt };
}

export async function previewAttempt(
  workshops: Workshops,
  room: Room,
  member: Member,
  { task, hide }: { task: string; hide: string },
): Promise<AttemptPreview> {
  const alsoHidden = hide.split(/[,，、]/).map((word) => word.trim());
  const copy = await copyAttempt(workshops, room, member, task, alsoHidden);
  const id = randomUUID();
  workshops.previews.set(id, copy);
  return { id, attempt: copy.attempt };
}

/** After a preview, the room sees the very copy that the instructor saw. */
export async function showAttempt(
  workshops: Workshops,
  room: Room,
  member: Member,
  { task, preview }: { task: string; preview?: string },
): Promise<void> {
  const { store, rooms, previews } = workshops;
  const copy =
    preview === undefined ? await copyAttempt(workshops, room, member, task) : previews.get(preview);
  if (copy?.learner !== member.id)
    throw new UserError('That preview has expired. Open it again.', 'conflict');
  store.database.transaction(() => {
    store.database.run(
      'INSERT OR REPLACE INTO shown_attempts (workshop, learner, attempt) VALUES (?, ?, ?)',
      ...[room.id, member.id, JSON.stringify(copy.attempt)],
    );
    rooms.update(room.id, { screen: 'attempt' });
  });
}

export function shownAttempt({ store }: Workshops, room: Room): AttemptCopy | undefined {
  const sql = 'SELECT learner, attempt FROM shown_attempts WHERE workshop = ?';
  return store.database.get(shownRow, sql, room.id);
}
