import { randomUUID } from 'node:crypto';
import { type Person, UserError } from '../contract';
import type { Store } from '../store';
import { newRecoveryCode, normaliseCode } from './codes';
import type { Room } from './rooms';

const mostMembers = 1000;

export interface Member extends Person {
  workshop: string;
  joinedAt: number;
  recoveryCode: string;
  helpAt: number | null;
  helpMessage: string;
  vote: number[] | null;
  /** The time of the last summons that one of their pages followed, or that came before they joined. */
  followedSummons: number;
}

/** Equal for names that differ only in case, width or invisible characters. */
function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

export class Members {
  constructor(private readonly store: Store) {}

  /** In the order in which they joined. */
  in(workshop: string): Member[] {
    return this.select('workshop = ? ORDER BY members.rowid', workshop);
  }

  find(id: string): Member | undefined {
    return this.select('learner = ?', id)[0];
  }

  get(workshop: string, id: string): Member {
    const member = this.find(id);
    if (member?.workshop === workshop) return member;
    throw new UserError('That person is not in this workshop.', 'not-found');
  }

  withRecoveryCode(typed: string): Member | undefined {
    return this.select('recovery_code = ?', normaliseCode(typed))[0];
  }

  /** The longest wait first. */
  waitingForHelp(workshop: string): Member[] {
    return this.select('workshop = ? AND help_at NOTNULL ORDER BY help_at, members.rowid', workshop);
  }

  count(workshop: string): number {
    const sql = 'SELECT count(*) AS count FROM members WHERE workshop = ?';
    return this.store.database.get<{ count: number }>(sql, workshop)?.count ?? 0;
  }

  votes(workshop: string): number[][] {
    return this.store.database
      .all<{ vote: string }>('SELECT vote FROM members WHERE workshop = ? AND vote NOTNULL', workshop)
      .map(({ vote }) => JSON.parse(vote) as number[]);
  }

  /** A second Sam becomes "Sam (2)". */
  add(room: Room, wanted: string): Member {
    const { database, learners } = this.store;
    if (!room.joiningOpen) {
      throw new UserError(
        'This workshop is closed to new people. Ask your instructor, or use your recovery code if you have joined before.',
        'forbidden',
      );
    }
    if (this.count(room.id) >= mostMembers) throw new UserError('This workshop is full.', 'forbidden');
    const isTaken = (name: string): boolean =>
      this.select('workshop = ? AND name_key = ?', room.id, nameKey(name)).length > 0;
    let name = wanted;
    for (let number = 2; isTaken(name); number++) name = `${wanted} (${number})`;

    const id = randomUUID();
    database.transaction(() => {
      learners.add(id, name);
      database.run(
        'INSERT INTO members (learner, workshop, name_key, recovery_code, followed_summons) VALUES (?, ?, ?, ?, ?)',
        ...[id, room.id, nameKey(name), newRecoveryCode(), room.summons?.at ?? 0],
      );
    });
    return this.get(room.id, id);
  }

  replaceRecoveryCode(id: string): string {
    const code = newRecoveryCode();
    this.set(id, 'recovery_code = ?', code);
    return code;
  }

  /** Asking again changes the message, and keeps the place in the queue. */
  askForHelp(id: string, message: string): void {
    this.set(id, 'help_at = coalesce(help_at, ?), help_message = ?', Date.now(), message);
  }

  endHelp(id: string): void {
    this.set(id, `help_at = NULL, help_message = ''`);
  }

  followSummons(id: string, at: number): void {
    this.set(id, 'followed_summons = ?', at);
  }

  vote(id: string, choices: number[]): void {
    this.set(id, 'vote = ?', JSON.stringify(choices));
  }

  clearVotes(workshop: string): void {
    this.store.database.run('UPDATE members SET vote = NULL WHERE workshop = ?', workshop);
  }

  private set(id: string, assignment: string, ...values: (string | number)[]): void {
    this.store.database.run(`UPDATE members SET ${assignment} WHERE learner = ?`, ...values, id);
  }

  private select(condition: string, ...values: string[]): Member[] {
    return this.store.database
      .all<Omit<Member, 'vote'> & { vote: string | null }>(
        `SELECT id, name, workshop, created_at AS joinedAt, recovery_code AS recoveryCode,
           help_at AS helpAt, help_message AS helpMessage, vote, followed_summons AS followedSummons
         FROM members JOIN learners ON id = learner WHERE ${condition}`,
        ...values,
      )
      .map((row) => ({ ...row, vote: JSON.parse(row.vote ?? 'null') as number[] | null }));
  }
}
