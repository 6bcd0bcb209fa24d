import { z } from 'zod';
import { type PersonalNotice, UserError } from '../contract';
import type { Database } from '../store';
import type { Room, Rooms } from './rooms';

const mostAnnouncements = 50;
const noticeSchema = z.object({ id: z.int(), at: z.int(), text: z.string() });
const dismissalSchema = z.object({ at: z.int() });

/** What people are told: announcements to a room, and notices to one person. Each stays until it is dismissed. */
export class Messages {
  constructor(
    private readonly database: Database,
    private readonly rooms: Rooms,
  ) {}

  announce({ id, announcements }: Room, text: string): void {
    if (announcements.length >= mostAnnouncements) {
      throw new UserError(
        `A workshop holds ${mostAnnouncements} announcements. Withdraw one first.`,
        'conflict',
      );
    }
    // An announcement is known by its time, so no two may share one.
    const at = Math.max(Date.now(), (announcements[0]?.at ?? 0) + 1);
    this.rooms.update(id, { announcements: [{ at, text }, ...announcements] });
  }

  withdraw({ id, announcements }: Room, at: number): void {
    this.rooms.update(id, { announcements: announcements.filter((sent) => sent.at !== at) });
  }

  dismissAnnouncement({ announcements }: Room, learner: string, at: number): void {
    if (!announcements.some((sent) => sent.at === at)) return;
    this.database.run(
      'INSERT OR IGNORE INTO dismissed_announcements (learner, at) VALUES (?, ?)',
      learner,
      at,
    );
  }

  dismissedBy(learner: string): number[] {
    return this.database
      .all(dismissalSchema, 'SELECT at FROM dismissed_announcements WHERE learner = ?', learner)
      .map(({ at }) => at);
  }

  notify(learner: string, text: string): void {
    this.database.run('INSERT INTO notices (learner, at, text) VALUES (?, ?, ?)', learner, Date.now(), text);
  }

  /** Newest first. */
  noticesFor(learner: string): PersonalNotice[] {
    return this.database.all(
      noticeSchema,
      'SELECT id, at, text FROM notices WHERE learner = ? ORDER BY id DESC',
      learner,
    );
  }

  dismissNotice(learner: string, id: number): void {
    this.database.run('DELETE FROM notices WHERE learner = ? AND id = ?', learner, id);
  }
}
