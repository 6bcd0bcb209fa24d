import { z } from 'zod';
import { checkChoices, type ObjectiveId, objectiveIdSchema } from '../contract';
import { type Database, storedBoolean } from '../store';
import type { Review } from './review';
import type { Item, Round, RoundStore } from './round-store';
import { isRight, keyOf } from './wording';

export interface LatestAnswer {
  objective: ObjectiveId;
  correct: boolean;
  at: number;
}

export function choicesFor({ wording }: Item, picked: number[]): number[] {
  return checkChoices(picked, { options: wording.options.length, multiple: keyOf(wording).length > 1 });
}

const latestRow = z.object({
  question: z.string(),
  objective: objectiveIdSchema,
  correct: storedBoolean,
  at: z.number(),
});

/** Every marked answer, from whichever mode, counts towards mastery and the review schedule. */
export class Answers {
  constructor(
    private readonly database: Database,
    private readonly store: RoundStore,
    private readonly review: Review,
  ) {}

  /** A blank is wrong, but says nothing about what the learner knows. */
  mark(round: Round, item: Item, at: number): void {
    const correct = isRight(item.wording, item.choices);
    const answered = item.choices.length > 0;
    this.store.mark(round, item.position, correct, answered ? at : null);
    if (answered) this.review.record(round.learner, item.question, correct, at);
  }

  latest(learner: string): Map<string, LatestAnswer> {
    const rows = this.database.all(
      latestRow,
      `SELECT question, objective, correct, answered_at AS at FROM round_items JOIN rounds ON id = round
       WHERE learner = ? AND answered_at NOTNULL ORDER BY answered_at, round_items.rowid`,
      learner,
    );
    return new Map(rows.map(({ question, ...row }) => [question, row]));
  }
}
