import { z } from 'zod';
import type { BoardCell, Person, TaskLabel } from './workshop';

export interface Tally {
  answered: number;
  correct: number;
}

export interface LearnerReport extends Person {
  joinedAt: number;
  passed: number;
  attempts: number;
  hints: number;
  seconds: number;
  /** The labs' own predictions and questions. */
  labQuestions: Tally;
  /** Questions from the bank, as they were answered in the workshop's quizzes. */
  quizQuestions: Tally;
  /** By task key, for every task. */
  tasks: Record<string, BoardCell>;
  /** By objective id. */
  objectives: Record<string, ObjectiveScore>;
}

export interface TaskReport extends TaskLabel {
  /** Those who opened it. A pass by hand is not a start. */
  started: number;
  passed: number;
  /** Those of `passed` whom the instructor passed. */
  passedByHand: number;
  /** Passed at the first check, with no hint and no look at the solution. */
  unaided: number;
  attempts: number;
  hints: number;
  /** Among those who passed. */
  medianSeconds: number | null;
  /** The mistake that most people made in any check before they passed. */
  commonestMistake: string | null;
}

/** A lab's tasks and questions count towards each objective that it teaches. */
export interface ObjectiveScore extends Tally {
  tasks: number;
  passed: number;
}

export interface ObjectiveReport extends ObjectiveScore {
  id: string;
  title: string;
}

export interface QuizQuestionReport extends Tally {
  quiz: string;
  /** Its place in the quiz, from 1. */
  question: number;
  objective: string;
  prompt: string;
}

export interface Report {
  title: string;
  createdAt: number;
  learners: LearnerReport[];
  tasks: TaskReport[];
  objectives: ObjectiveReport[];
  quizQuestions: QuizQuestionReport[];
}

export const reportTableSchema = z.enum(['learners', 'tasks', 'objectives', 'results', 'quizzes']);
export type ReportTable = z.infer<typeof reportTableSchema>;
