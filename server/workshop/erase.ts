import type { SignOutReason } from '../contract';
import type { Member } from './members';
import type { Workshops } from './parts';
import type { Room } from './rooms';

/** Signs them out, so that nothing new starts, and waits for their commands to stop. */
async function quieten(
  { store, sessions, members, workbench }: Workshops,
  people: Member[],
  reason: SignOutReason,
): Promise<void> {
  store.database.transaction(() => {
    for (const { id } of people) {
      sessions.endAll(id, reason);
      members.replaceRecoveryCode(id);
    }
  });
  const owned = people.flatMap(({ id }) => workbench.workspaces.ownedBy(id));
  for (const { id } of owned) workbench.terminal.cancel(id);
  await Promise.all(owned.map(({ id }) => workbench.workspaces.inTurn(id, () => undefined)));
}

export async function removeMember(workshops: Workshops, member: Member): Promise<void> {
  await quieten(workshops, [member], 'removed');
  workshops.store.learners.remove(member.id);
  workshops.store.content.collectGarbage();
}

export async function deleteRoom(workshops: Workshops, room: Room): Promise<void> {
  const { store, rooms, members } = workshops;
  rooms.update(room.id, { joiningOpen: false });
  await quieten(workshops, members.in(room.id), 'deleted');
  store.database.transaction(() => {
    for (const { id } of members.in(room.id)) store.learners.remove(id);
    rooms.remove(room.id);
    store.content.collectGarbage();
  });
  // Deleted rows would otherwise linger in the file's free pages and in its log.
  store.database.exec('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
}
