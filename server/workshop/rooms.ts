import { randomUUID } from 'node:crypto';
import { type Announcement, type PollView, type Screen, UserError, type WorkshopContents } from '../contract';
import type { Database } from '../store';
import { newJoinCode, normaliseCode } from './codes';

export type Poll = Omit<PollView, 'voters' | 'spread'>;

export interface RoomState extends WorkshopContents {
  removedLabs: string[];
  joiningOpen: boolean;
  limit: string | null;
  /** The tasks that the instructor has opened by bringing everyone there or beyond. */
  reached: string[];
  summons: { task: string; at: number } | null;
  released: string[];
  fired: { task: string; cell: string }[];
  timerEndsAt: number | null;
  announcements: Announcement[];
  poll: Poll | null;
  screen: Screen;
}

/** One workshop, as it stood when it was read. */
export interface Room extends RoomState {
  id: string;
  code: string;
  createdAt: number;
}

const opening: Omit<RoomState, keyof WorkshopContents> = {
  removedLabs: [],
  joiningOpen: true,
  limit: null,
  reached: [],
  summons: null,
  released: [],
  fired: [],
  timerEndsAt: null,
  announcements: [],
  poll: null,
  screen: 'join',
};

export class Rooms {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  all(): Room[] {
    return this.select('ORDER BY created_at DESC');
  }

  get(id: string): Room {
    const [room] = this.select('WHERE id = ?', id);
    if (!room) throw new UserError('There is no such workshop. It may have been deleted.', 'not-found');
    return room;
  }

  withCode(typed: string): Room | undefined {
    return this.select('WHERE code = ?', normaliseCode(typed))[0];
  }

  of(learner: string): Room {
    const [room] = this.select('WHERE id = (SELECT workshop FROM members WHERE learner = ?)', learner);
    if (!room) throw new UserError('You are no longer in a workshop.', 'unauthenticated');
    return room;
  }

  create(contents: WorkshopContents): Room {
    const id = randomUUID();
    let code = newJoinCode();
    while (this.withCode(code)) code = newJoinCode();
    this.database.run(
      'INSERT INTO workshops (id, code, created_at, state) VALUES (?, ?, ?, ?)',
      ...[id, code, Date.now(), JSON.stringify({ ...opening, ...contents })],
    );
    return this.get(id);
  }

  update(id: string, change: Partial<RoomState>): void {
    const { id: _id, code: _code, createdAt: _createdAt, ...state } = this.get(id);
    this.database.run(
      'UPDATE workshops SET state = ? WHERE id = ?',
      JSON.stringify({ ...state, ...change }),
      id,
    );
  }

  remove(id: string): void {
    this.database.run('DELETE FROM workshops WHERE id = ?', id);
  }

  private select(clause: string, ...values: string[]): Room[] {
    return this.database
      .all<Omit<Room, keyof RoomState> & { state: string }>(
        `SELECT id, code, created_at AS createdAt, state FROM workshops ${clause}`,
        ...values,
      )
      .map(({ state, ...row }) => ({ ...row, ...opening, ...(JSON.parse(state) as RoomState) }));
  }
}
