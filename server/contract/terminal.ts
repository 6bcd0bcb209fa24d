import { z } from 'zod';

export const longestLine = 16_384;
export const lineTooLong = `A command can be at most ${longestLine} characters long.`;

/** While a prompt is pending, the line answers it. */
export const inputRequestSchema = z.object({ line: z.string().max(longestLine, lineTooLong) });
export type InputRequest = z.infer<typeof inputRequestSchema>;

/** `waiting` means that it has asked something, and the next line of input answers it. */
export const runStatuses = ['queued', 'running', 'waiting', 'done', 'cancelled', 'interrupted'] as const;
export type RunStatus = (typeof runStatuses)[number];

/** One command. An apply stays one run across its prompt: the answer is echoed into its output. */
export interface RunSummary {
  id: number;
  workspace: string;
  command: string;
  /** The notebook cell that started it. */
  cell: string | null;
  status: RunStatus;
  /** While queued: 1 means next. */
  queuePosition: number | null;
  /** While waiting: the text to show before the cursor, in place of the shell's prompt. */
  prompt: string | null;
  /** While waiting: the answer is a sensitive value, and is not shown as it is typed. */
  secret?: boolean;
  exitCode: number | null;
  startedAt: number;
}

export interface RunView extends RunSummary {
  /** With ANSI colours and \n line ends. */
  output: string;
}

export interface Transcript {
  /** The latest runs since the last `clear`, oldest first. Only the last can be unfinished. */
  runs: RunView[];
  /** Earlier command lines, oldest first, for the up arrow. */
  commands: string[];
}
