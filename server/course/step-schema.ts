import { z } from 'zod';
import { cloudChangeSchema, jsonObjectSchema, runContextSchema } from '../contract';

export const idSchema = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case letters, digits and single hyphens');

export const relativePathSchema = z
  .string()
  .min(1)
  .refine((value) => !/^\/|\\|(^|\/)\.\.(\/|$)/.test(value), 'Use a relative path with / and without ..');

export const plannedActions = [
  'no-op',
  'create',
  'update',
  'delete',
  'replace',
  'delete-then-create',
  'create-then-delete',
  'read',
  'forget',
  'move',
  'import',
] as const;
export type PlannedAction = (typeof plannedActions)[number];

const facts = {
  exit: z.int().optional().describe('The exit code. It must be 0 unless this says otherwise.'),
  counts: z
    .tuple([z.int(), z.int(), z.int()])
    .optional()
    .describe("The plan's summary line: [add, change, destroy]."),
  actions: z
    .record(z.string(), z.enum(plannedActions))
    .optional()
    .describe('What the plan does to each address. * in an address matches anything.'),
  forces: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('For each address, arguments that are marked "forces replacement".'),
  prints: z.array(z.string()).optional().describe('Texts that the output holds. Line wrapping is ignored.'),
  omits: z.array(z.string()).optional().describe('Texts that the output does not hold.'),
  outputs: jsonObjectSchema.optional().describe('Root outputs in state afterwards.'),
  files: z.record(z.string(), z.boolean()).optional().describe('Whether each file exists afterwards.'),
};

export const expectationSchema = z
  .strictObject({
    ...facts,
    tofu: z.strictObject(facts).optional().describe('Keys that replace those above under OpenTofu.'),
  })
  .describe('What must be true of a command once it has run.');
export type Expectation = z.infer<typeof expectationSchema>;

const commandOptions = {
  answer: z.string().optional().describe('What to type at a prompt. The default is yes.'),
  expect: expectationSchema.optional(),
};

const contextSchema = z
  .strictObject({
    root: runContextSchema.shape.root
      .optional()
      .describe("The root module's folder. The default is the top."),
    workspace: runContextSchema.shape.workspace.optional().describe('The Terraform workspace.'),
    var_files: runContextSchema.shape.varFiles.optional().describe('Paths from the top of the workspace.'),
    variables: z
      .record(z.string(), z.string())
      .optional()
      .describe('Values, as they would follow -var name=.'),
  })
  .describe('Sets the run context of later commands. A task is graded in the state that its set-up ends in.');

export const stepSchema = z
  .union([
    z.strictObject({ run: z.string().describe("A line for Planlab's terminal."), ...commandOptions }),
    z.strictObject({
      cell: idSchema.describe("Runs the command of one of the task's run cells."),
      ...commandOptions,
    }),
    z.strictObject({
      edit: relativePathSchema,
      from: z.string().min(1).describe('Text that occurs exactly once in the file, unless "all" is set.'),
      to: z.string(),
      all: z.boolean().optional(),
    }),
    z.strictObject({ write: relativePathSchema, text: z.string() }),
    z.strictObject({ append: relativePathSchema, text: z.string() }),
    z.strictObject({ remove: relativePathSchema.describe('A file or a folder.') }),
    z.strictObject({
      overlay: relativePathSchema.describe("A folder in the task's folder, to copy over the workspace."),
    }),
    z.strictObject({
      restore: relativePathSchema.describe("A file in the task's folder, with a saved cloud and its states."),
    }),
    z.strictObject({ context: contextSchema }),
    z.strictObject({ cloud: cloudChangeSchema }),
    z.strictObject({ event: idSchema.describe("Fires one of the task's events.") }),
    z.strictObject({
      wipe: z.literal(true).describe('Empties the cloud and the state, and keeps the code.'),
    }),
  ])
  .describe('One thing done to a workspace.');
export type Step = z.infer<typeof stepSchema>;
