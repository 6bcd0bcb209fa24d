import { z } from 'zod';
import { type ContentProblem, type LabSummary, type LabView, markedOptionSchema } from './lab';
import type { RunView } from './terminal';
import type { Verdict } from './verdict';
import type { WorkspaceView } from './workspace';

export type TaskStatus = 'not-started' | 'working' | 'passed';

export interface TaskProgress {
  status: TaskStatus;
  attempts: number;
  hintsUsed: number;
  /** Why this task cannot be opened yet, in a paced workshop. */
  locked: string | null;
}

export interface LabProgress {
  /** By task id, with an entry for every task. */
  tasks: Record<string, TaskProgress>;
  /** The task to open next in this lab. */
  continueAt: string;
}

export interface CatalogueView {
  labs: { lab: LabSummary; progress: LabProgress }[];
  continueAt: { lab: string; task: string } | null;
  /** Labs that could not be loaded, each with the file, the line and the fix. */
  problems: ContentProblem[];
}

export interface LabPage {
  lab: LabView;
  progress: LabProgress;
}

/** The first answer stands. */
export const answerRequestSchema = z.object({
  /** Positions among the cell's options. */
  choices: z.array(z.int().nonnegative()).min(1, 'Choose an answer first.').max(20),
});
export type AnswerRequest = z.infer<typeof answerRequestSchema>;

export const answerViewSchema = z.object({
  choices: z.array(z.int().nonnegative()),
  correct: z.boolean(),
  /** The key, with an entry for each of the cell's options. */
  options: z.array(markedOptionSchema),
  /** For a prediction: the real plan that marked it. */
  plan: z.object({ command: z.string(), output: z.string() }).nullable(),
});
export type AnswerView = z.infer<typeof answerViewSchema>;

/** With `number`, counted from 1, a request that is sent twice spends one hint. */
export const hintRequestSchema = z.object({ number: z.int().positive().optional() }).prefault({});
export type HintRequest = z.input<typeof hintRequestSchema>;

/** With `refresh`, the page is only fetching again, and the learner has not just arrived. */
export const openRequestSchema = z.object({ refresh: z.boolean().default(false) }).prefault({});

export interface CellRun extends RunView {
  /** A reset or a rewind has gone back to before it. */
  undone?: true;
}

export interface HintsView {
  /** Markdown. */
  revealed: string[];
  total: number;
  fixesUnlocked: boolean;
}

export interface TaskState {
  workspace: WorkspaceView;
  progress: TaskProgress;
  /** By cell id: the latest run of each run cell. */
  runs: Record<string, CellRun>;
  /** By cell id, for predictions and questions alike. */
  answers: Record<string, AnswerView>;
  /** The ids of the events that have happened in this workspace. Reset and rewind take them back. */
  firedEvents: string[];
  hints: HintsView;
  solution: { available: boolean; viewed: boolean };
  verdict: Verdict | null;
  /** The code, state or cloud are no longer those that `verdict` judged. */
  verdictOutdated: boolean;
}
