import {
  DOMAINS,
  type ExamClock,
  type ExamEntry,
  type ExamResult,
  type ExamRules,
  type ExamSummary,
  type ExamView,
  OBJECTIVES,
  type PracticeView,
  type Score,
  UserError,
} from '../contract';
import { choicesFor } from './answers';
import { withEntry } from './exam-entries';
import type { Parts } from './parts';
import type { Item, Round } from './round-store';
import { pickExam } from './selection';
import type { Visitor } from './visitor';

/** Our own figures: HashiCorp publishes neither a number of questions nor a pass mark. */
const rules: ExamRules = { questions: 57, minutes: 60, passMark: 0.7 };

function scoreOf(items: Item[]): Score {
  return { correct: items.filter(({ correct }) => correct).length, total: items.length };
}

function clockOf({ deadline, finishedAt }: Round): ExamClock {
  return { remainingMs: finishedAt === null ? Math.max(0, (deadline ?? 0) - Date.now()) : 0 };
}

function summaryOf({ id, startedAt, finishedAt, deadline }: Round, items: Item[]): ExamSummary {
  const uncounted = items.filter((item) => item.uncounted).length;
  return {
    id,
    startedAt,
    finishedAt: finishedAt ?? 0,
    timedOut: finishedAt === deadline,
    uncounted,
    ...scoreOf(items),
  };
}

function domainsOf(items: Item[]): ExamResult['domains'] {
  const scoreIn = (prefix: string): Score =>
    scoreOf(items.filter(({ wording }) => wording.objective.startsWith(prefix)));
  return DOMAINS.map((domain) => ({
    ...domain,
    ...scoreIn(domain.id),
    objectives: OBJECTIVES.filter((objective) => objective.domain === domain.id)
      .map(({ id, title }) => ({ id, title, ...scoreIn(id) }))
      .filter(({ total }) => total > 0),
  })).filter(({ total }) => total > 0);
}

/** Mock exams. The deadline is stored, so no timer runs, and a restart changes nothing. */
export class Exams {
  constructor(private readonly parts: Parts) {}

  /** Marks an exam whose time is up. Call it before anything else is done for a learner. */
  settle(learner: string): void {
    const round = this.running(learner);
    if (round?.deadline && round.deadline <= Date.now()) this.mark(round, round.deadline);
  }

  /** A learner has one exam at a time, so starting again carries on with it. */
  start(visitor: Visitor): ExamView {
    return this.view(visitor, (this.running(visitor.id) ?? this.create(visitor)).id);
  }

  view(visitor: Visitor, id: string): ExamView {
    const { store, disclosure } = this.parts;
    const round = this.get(visitor, id);
    const items = store.items(round);
    return {
      id,
      rules,
      ...clockOf(round),
      items: items.map(disclosure.viewer(visitor, round)),
      result: round.finishedAt === null ? null : { ...summaryOf(round, items), domains: domainsOf(items) },
    };
  }

  save(visitor: Visitor, id: string, entries: ExamEntry[]): ExamClock {
    const round = this.get(visitor, id);
    this.enter(visitor, round, entries);
    if (round.finishedAt !== null) throw new UserError('This exam has ended.', 'conflict');
    return clockOf(round);
  }

  /** `entries` are the answers that the browser had yet to save. After the deadline they do not count. */
  finish(visitor: Visitor, id: string, entries: ExamEntry[]): ExamView {
    const round = this.get(visitor, id);
    this.enter(visitor, round, entries);
    if (round.finishedAt === null) this.mark(round, Date.now());
    return this.view(visitor, id);
  }

  abandon(visitor: Visitor, id: string): void {
    const round = this.get(visitor, id);
    if (round.finishedAt !== null) throw new UserError('This exam has been marked already.', 'conflict');
    this.parts.store.remove(round);
  }

  overview(learner: string): PracticeView['exams'] {
    const { store, bank } = this.parts;
    const running = this.running(learner);
    return {
      rules: { ...rules, questions: Math.min(rules.questions, bank.contents.questions.length) },
      running: running ? { id: running.id, ...clockOf(running) } : null,
      history: store
        .all(learner, 'exam')
        .filter(({ finishedAt }) => finishedAt !== null)
        .map((round) => summaryOf(round, store.items(round))),
    };
  }

  /** An answer that cannot count is noted beside the one that does, for the result to tell. */
  private enter(visitor: Visitor, round: Round, entries: ExamEntry[]): void {
    const { database, store, disclosure } = this.parts;
    const withheld = disclosure.withheld(visitor, round);
    database.transaction(() => {
      for (const entry of entries) {
        const item = store.item(round, entry.position);
        const choices = entry.choices && choicesFor(item, entry.choices);
        // A quiz set during the exam freezes its questions, whose keys the score could otherwise reveal.
        const frozen = withheld.has(item.question) ? 'withheld' : undefined;
        store.save(
          round,
          withEntry(item, { ...entry, choices }, round.finishedAt === null ? frozen : 'late'),
        );
      }
    });
  }

  private get(visitor: Visitor, id: string): Round {
    return this.parts.store.get(visitor.id, id, ['exam']);
  }

  private running(learner: string): Round | undefined {
    return this.parts.store.all(learner, 'exam').find(({ finishedAt }) => finishedAt === null);
  }

  private create(visitor: Visitor): Round {
    const { bank, disclosure, answers, store } = this.parts;
    const withheld = disclosure.withheld(visitor);
    const free = bank.contents.questions.filter(({ id }) => !withheld.has(id));
    if (free.length === 0) throw new UserError('No questions are free for a mock exam just now.', 'conflict');
    const deadline = Date.now() + rules.minutes * 60_000;
    return store.create(
      { learner: visitor.id, mode: 'exam', topic: '', title: 'Mock exam', deadline },
      pickExam(free, answers.latest(visitor.id), rules.questions),
    );
  }

  private mark(round: Round, at: number): void {
    const { database, store, answers } = this.parts;
    database.transaction(() => {
      for (const item of store.items(round)) answers.mark(round, item, at);
      store.finish(round, at);
    });
  }
}
