import { z } from 'zod';
import type { Toolchain } from '../toolchain/toolchain';
import type { Limits } from './limits';
import type { Snapshot } from './snapshot';

const invocationSchema = z.object({
  /** The folder given to -chdir, relative to the workspace. */
  chdir: z.string().optional(),
  env: z.record(z.string(), z.string()),
  args: z.array(z.string()),
});
export type Invocation = z.infer<typeof invocationSchema>;

export const savedPlanSchema = invocationSchema.extend({
  /** Terraform's plan file, in base64. `args` are the flags that still matter when it is applied. */
  file: z.string(),
  json: z.string().optional(),
});
export type SavedPlan = z.infer<typeof savedPlanSchema>;

const questionSchema = z.object({
  /** Its first line, such as `var.region`. */
  query: z.string(),
  /** A digest of what Terraform printed since the question before. */
  after: z.string(),
});
export type Question = z.infer<typeof questionSchema>;

const answerSchema = questionSchema.extend({ line: z.string() });
export type Answer = z.infer<typeof answerSchema>;

/** A command, and how far its questions have come. */
const conversationSchema = invocationSchema.extend({
  /** A digest of the files that it was run on. */
  files: z.string(),
  answers: z.array(answerSchema),
  question: questionSchema,
});
export type Conversation = z.infer<typeof conversationSchema>;

const waitingSchema = z.object({
  label: z.string(),
  /** The answer is a sensitive value, and must not be shown. */
  secret: z.boolean().optional(),
});

/** A question waiting for a line of input. It is plain data: no process waits on a person. */
export const promptSchema = z.discriminatedUnion('kind', [
  waitingSchema.extend({
    kind: z.literal('approve'),
    destroy: z.boolean(),
    plan: savedPlanSchema,
    // A prompt stored by 0.1 has only its plan.
    conversation: conversationSchema.optional(),
  }),
  waitingSchema.extend({ kind: z.literal('question'), conversation: conversationSchema }),
  waitingSchema.extend({ kind: z.literal('console'), ...invocationSchema.shape }),
]);
export type Prompt = z.infer<typeof promptSchema>;

export interface TerraformCommand extends Invocation {
  kind: 'terraform';
  /** Where `> file` or `>> file` sends standard output. */
  redirect?: { path: string; append: boolean };
  /** What `echo … |` feeds it. */
  stdin?: string;
}

export type Command =
  | TerraformCommand
  | { kind: 'ls' | 'cat'; args: string[] }
  | { kind: 'clear' | 'help' | 'empty' }
  | { kind: 'invalid'; message: string };

/** A terminal line, a parsed one, or bare Terraform arguments such as ['plan', '-destroy'], which ask nothing. */
export type CommandInput = string | Command | string[];

/** In the order that they run: a command, the rest of one that has ended, and work that nobody asked for. */
export const priorities = ['asked', 'follow-up', 'background'] as const;
export type Priority = (typeof priorities)[number];

export interface RunOptions {
  /** Standard output and error as they are produced. Lines end in \n. */
  onOutput?: (text: string) => void;
  /** Aborting is Ctrl-C: Terraform stops gracefully, and what it had done is in the result. */
  signal?: AbortSignal;
  /** Whose turn this run takes in the queue. Runs with no owner have no per-owner cap. */
  owner?: string;
  priority?: Priority;
  /** Called with the place in the queue (1 is next) as it changes, then with 0 when the wait is over. */
  onQueued?: (position: number) => void;
  /** ANSI colour in the output. Off unless asked for. */
  color?: boolean;
  /**
   * False saves the `show -json` process after a plan. So does 'unless-busy', after a `plan` that succeeded
   * while other commands are waiting: give its `savedPlan` to `Engine.show` later.
   */
  planJson?: boolean | 'unless-busy';
  /** Standard input, for commands such as `fmt -`. */
  stdin?: string;
  /** With nobody at the keyboard, the reply to a request for approval. Terraform then asks for no values. */
  approval?: string;
}

export interface RunResult {
  /** After `limit` and `fault`, `snapshot` is the one that went in. */
  outcome: 'exited' | 'cancelled' | 'limit' | 'fault';
  exitCode: number;
  /** Everything that `onOutput` was given. */
  output: string;
  /** The command's standard output alone, for -json forms. */
  stdout: string;
  /** The text of `show -json` for the plan that was made or applied, even one that ended in an error. */
  planJson?: string;
  /** After a plan that succeeded: what `Engine.apply` takes. */
  savedPlan?: SavedPlan;
  /** Show its `label`, and give the next line to `Engine.answer`. */
  prompt?: Prompt;
  snapshot: Snapshot;
}

/** A mistyped command is a result with a message. Only a full queue rejects, with a 'busy' UserError. */
export interface Engine {
  readonly toolchain: Toolchain;
  readonly limits: Limits;
  run(snapshot: Snapshot, command: CommandInput, options?: RunOptions): Promise<RunResult>;
  answer(snapshot: Snapshot, prompt: Prompt, line: string, options?: RunOptions): Promise<RunResult>;
  /** Applies an earlier result's plan in one process, with no second plan or `show`. */
  apply(snapshot: Snapshot, plan: SavedPlan, options?: RunOptions): Promise<RunResult>;
  /** Gives the `planJson` of a plan that was made from this snapshot. */
  show(snapshot: Snapshot, plan: SavedPlan, options?: RunOptions): Promise<RunResult>;
  close(): Promise<void>;
}

export interface EngineOptions {
  toolchain: Toolchain;
  concurrency?: number;
  limits?: Partial<Limits>;
}
