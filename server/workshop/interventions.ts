import { type FiredEvent, UserError } from '../contract';
import { cellViews } from '../course';
import { refOf } from '../learning';
import { grouped } from './codes';
import type { Member } from './members';
import type { Workshops } from './parts';
import { recordPass } from './passes';
import type { Room } from './rooms';

/** An event happens once in a workspace, so firing again reaches only those whom it missed. */
export async function fireForEveryone(
  workshops: Workshops,
  room: Room,
  key: string,
  cell: string,
): Promise<FiredEvent> {
  const { task } = workshops.syllabus(room).get(key);
  if (!cellViews(task).some((view) => view.kind === 'event' && view.id === cell)) {
    throw new UserError(`That task has no event "${cell}".`, 'not-found');
  }
  if (!room.fired.some((event) => event.task === key && event.cell === cell)) {
    workshops.rooms.update(room.id, { fired: [...room.fired, { task: key, cell }] });
  }
  const people = workshops.members.in(room.id);
  const missed: FiredEvent['missed'] = [];
  await Promise.all(
    people.map(({ id, name }) =>
      workshops.learning.tasks.fireEvent(id, task, cell).catch((error: unknown) => {
        if (!(error instanceof UserError)) workshops.announcements.emit('fault', { error });
        const reason = error instanceof UserError ? error.message : "The server's log has the reason.";
        missed.push({ id, name, reason });
      }),
    ),
  );
  return { reached: people.length - missed.length, missed };
}

/** Gives a latecomer the cloud that everyone else has. An event that fails can still be fired from the notebook. */
export async function catchUp(workshops: Workshops, room: Room, member: Member): Promise<void> {
  const syllabus = workshops.syllabus(room);
  for (const { task, cell } of room.fired) {
    const stop = syllabus.find(task);
    if (stop) await workshops.learning.tasks.fireEvent(member.id, stop.task, cell).catch(() => undefined);
  }
}

/** Like the learner's own reset, it can be undone in their History. */
export async function resetTask(
  workshops: Workshops,
  room: Room,
  member: Member,
  key: string,
): Promise<void> {
  const { task, label } = workshops.syllabus(room).get(key);
  const workspace = workshops.workbench.workspaces.forTask(refOf(member.id, task));
  if (!workspace) throw new UserError(`${member.name} has not started this task.`, 'conflict');
  const changed = await workshops.learning.tasks.reset(workspace);
  // There is then nothing to miss, and no reset in History to undo.
  if (!changed) return;
  workshops.messages.notify(
    member.id,
    `Your instructor has reset ${label.number} ${label.title} to its start. To get your work back, undo the reset in History.`,
  );
}

export function passByHand(
  workshops: Workshops,
  room: Room,
  member: Member,
  key: string,
  note: string,
): void {
  const { store, learning, activity, messages } = workshops;
  const { task, label } = workshops.syllabus(room).get(key);
  const ref = refOf(member.id, task);
  if (learning.progress.get(ref)?.passedAt)
    throw new UserError(`${member.name} has passed already.`, 'conflict');
  store.database.transaction(() => {
    const unopened = !learning.progress.get(ref);
    if (unopened) learning.progress.passUnopened(ref);
    else learning.progress.pass(ref);
    store.database.run(
      `INSERT INTO task_records (learner, lab, task, pass_note) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET pass_note = excluded.pass_note`,
      ...[ref.learner, ref.lab, ref.task, note],
    );
    recordPass(workshops, ref, { started: !unopened });
    messages.notify(member.id, `Your instructor has marked ${label.number} ${label.title} as passed.`);
  });
  if (activity.isOn(ref)) activity.stopClock(member.id);
}

/** The old code may be in the wrong hands, so every browser that is signed in as them is signed out. */
export function reissueRecoveryCode({ store, sessions, members }: Workshops, member: Member): string {
  return store.database.transaction(() => {
    sessions.endAll(member.id, 'new-code');
    return grouped(members.replaceRecoveryCode(member.id));
  });
}
