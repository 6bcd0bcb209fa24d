import { mergeContents, UserError, type WorkshopChange, type WorkshopContents } from '../contract';
import { pacedTo } from './pacing';
import type { Workshops } from './parts';
import { endPoll } from './polls';
import type { Room } from './rooms';

export function createRoom(workshops: Workshops, contents: WorkshopContents): Room {
  const room = workshops.rooms.create(checked(workshops, contents));
  // So that the whole room does not wait for its first cloud to be built. A failure shows when it is opened.
  const [first] = workshops.syllabus(room).stops;
  if (first) workshops.learning.curriculum.starts.get(first.task).catch(() => undefined);
  return room;
}

/** What the workshop already holds is let through, so that a lab that has gone does not block other changes. */
function checked(workshops: Workshops, contents: WorkshopContents, before?: Room): WorkshopContents {
  const labs = [...new Set(contents.labs)];
  const quizzes = [...new Set(contents.quizzes)];
  if (labs.length + quizzes.length === 0) throw new UserError('Choose at least one lab or quiz.');
  for (const lab of labs) if (!before?.labs.includes(lab)) workshops.learning.curriculum.lab(lab);
  const unknown = quizzes.find(
    (quiz) =>
      !before?.quizzes.includes(quiz) && !workshops.practice.quizzes.choices().some(({ id }) => id === quiz),
  );
  if (unknown !== undefined) throw new UserError(`There is no quiz "${unknown}".`, 'not-found');
  return { title: contents.title, labs, quizzes };
}

export function changeRoom(workshops: Workshops, room: Room, { basedOn, ...change }: WorkshopChange): void {
  const { rooms, store } = workshops;
  const base = basedOn ?? room;
  const contents = checked(workshops, mergeContents(base, { ...base, ...change }, room), room);
  const syllabus = workshops.syllabus(contents);
  for (const key of change.released ?? []) syllabus.get(key);
  const limit = change.limit === undefined ? syllabus.nearestLimit(room) : change.limit;
  const removedLabs = [...room.removedLabs, ...room.labs].filter((lab) => !contents.labs.includes(lab));
  store.database.transaction(() => {
    rooms.update(room.id, { ...change, ...contents, ...pacedTo(syllabus, room, limit), removedLabs });
    if (room.poll && !syllabus.find(room.poll.task)) endPoll(workshops, rooms.get(room.id));
  });
}
