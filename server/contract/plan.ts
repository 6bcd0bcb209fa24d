import { z } from 'zod';
import { contentsSchema } from './cloud';

// Sentences in these views put code between backticks, and never hold a sensitive value.

export const sourceLocationSchema = z.object({
  /** With forward slashes, from the root module. In a workspace's views, from the top of the workspace. */
  file: z.string(),
  /** From 1. */
  line: z.int(),
  endLine: z.int(),
});
export type SourceLocation = z.infer<typeof sourceLocationSchema>;

/** `move` and `import` stand only where nothing else happens to the object. */
export const planActionSchema = z.enum([
  'create',
  'update',
  'replace',
  'delete',
  'read',
  'move',
  'import',
  'forget',
  'no-op',
]);
export type PlanAction = z.infer<typeof planActionSchema>;

export const planCountsSchema = z.object({
  /** Terraform's summary line, where a replacement is both an add and a destroy. */
  add: z.int(),
  change: z.int(),
  destroy: z.int(),
  /** The same plan with each object counted once. */
  create: z.int(),
  update: z.int(),
  replace: z.int(),
  delete: z.int(),
  read: z.int(),
  forget: z.int(),
  /** These two count an object whatever else happens to it. */
  move: z.int(),
  import: z.int(),
});
export type PlanCounts = z.infer<typeof planCountsSchema>;

export const attributeDiffSchema = z.object({
  /** Such as `settings[0].tier` or `tags.Name`. */
  path: z.string(),
  /** Ready to show: `"text"`, `3`, `(known after apply)` or `(sensitive value)`. Null where there is no value. */
  before: z.string().nullable(),
  after: z.string().nullable(),
  forcesReplacement: z.boolean(),
  unknown: z.boolean(),
  sensitive: z.boolean(),
});
export type AttributeDiff = z.infer<typeof attributeDiffSchema>;

/** Which plan something belongs to, where a log holds several. */
const planName = z.string().optional();

export const changeViewSchema = z.object({
  plan: planName,
  address: z.string(),
  type: z.string(),
  action: planActionSchema,
  /** A replacement in the order `+/-`. */
  createBeforeDestroy: z.boolean().optional(),
  previousAddress: z.string().optional(),
  importing: z.boolean().optional(),
  /** The key of an old object that a failed `create_before_destroy` left behind. */
  deposed: z.string().optional(),
  diffs: z.array(attributeDiffSchema),
  location: sourceLocationSchema.optional(),
});
export type ChangeView = z.infer<typeof changeViewSchema>;

export const rootKindSchema = z.enum([
  'argument_changed',
  'requested',
  'tainted',
  'triggered',
  'deferred_read',
  'volatile_value',
  'address_changed',
  'index_shift',
  'removed',
  'drift',
  'import_mismatch',
  'unknown',
]);
export type RootKind = z.infer<typeof rootKindSchema>;

export const chainStepSchema = z.object({
  /** An object, or a value on the way, such as `module.app.var.name` or `local.prefix`. */
  address: z.string(),
  attribute: z.string().optional(),
  text: z.string(),
  location: sourceLocationSchema.optional(),
});
export type ChainStep = z.infer<typeof chainStepSchema>;

/** Replaces the characters from `start` up to `end` in the text that was explained. `applyEdits` applies them. */
export const fileEditSchema = z.object({ file: z.string(), start: z.int(), end: z.int(), text: z.string() });
export type FileEdit = z.infer<typeof fileEditSchema>;

export const fixSchema = z.object({
  /** Equal fixes of several losses share an id. */
  id: z.string(),
  title: z.string(),
  cost: z.string(),
  /** HCL or a command to copy. */
  snippet: z.string().optional(),
  /** Present where the fix can be made mechanically. Only a real plan proves that it works. */
  edits: z.array(fileEditSchema).optional(),
  /** Terraform's arguments for each command, where the fix changes state. */
  commands: z.array(z.array(z.string())).optional(),
  /** Where the fix is to plan in another way. `-var=name` in `drop` stands for any value of it. */
  flags: z.object({ add: z.array(z.string()), drop: z.array(z.string()) }).optional(),
  /** Whether you go without the change, or get it without the loss. Some fixes are neither. */
  goal: z.enum(['take-back', 'get-through']).optional(),
  /** What a real plan with this fix showed. A fix without it is untried. */
  trial: z.object({ saves: z.int(), result: z.string() }).optional(),
});
export type Fix = z.infer<typeof fixSchema>;

export const lossSchema = z.object({
  address: z.string(),
  action: z.enum(['replace', 'delete']),
  /** `address` is the object at which the chain starts. Losses with the same kind and address form a group. */
  root: z.object({ kind: rootKindSchema, address: z.string() }),
  /** From the lost object back to the first cause. */
  chain: z.array(chainStepSchema),
  fixes: z.array(fixSchema),
  /** The chain in a few plain sentences. */
  summary: z.string(),
  /** The root cause in a few words, such as "`cidr_block` changed on `aws_subnet.app`". */
  cause: z.string(),
  /** The line that is responsible: where the root cause is, not the lost object. */
  location: sourceLocationSchema.optional(),
  previousAddress: z.string().optional(),
  deposed: z.string().optional(),
  /** Pretend data that would be lost with the object. */
  contents: contentsSchema.optional(),
  /** Judged by its type: a database, a disk, a bucket, a queue, a key or the like. */
  holdsData: z.boolean().optional(),
  createBeforeDestroy: z.boolean().optional(),
  /** Named by `--allow`. */
  allowed: z.boolean().optional(),
  plan: planName,
});
export type Loss = z.infer<typeof lossSchema>;

export const graphNodeSchema = z.object({
  address: z.string(),
  type: z.string(),
  action: planActionSchema,
  createBeforeDestroy: z.boolean().optional(),
  location: sourceLocationSchema.optional(),
});
export type GraphNode = z.infer<typeof graphNodeSchema>;

/** `to` depends on `from`, so a change flows along the edge. */
export const graphEdgeSchema = z.object({ from: z.string(), to: z.string(), cascade: z.boolean() });
export type GraphEdge = z.infer<typeof graphEdgeSchema>;

export const planGraphSchema = z.object({ nodes: z.array(graphNodeSchema), edges: z.array(graphEdgeSchema) });
export type PlanGraph = z.infer<typeof planGraphSchema>;

export const planViewSchema = z.object({
  counts: planCountsSchema,
  losses: z.array(lossSchema),
  /** Every object with an action other than `no-op`, the lost ones included. */
  changes: z.array(changeViewSchema),
  /** What changed outside Terraform since the state was written. */
  drift: z.array(changeViewSchema),
  /** Root outputs that change; `path` is the output's name. */
  outputs: z.array(attributeDiffSchema),
  graph: planGraphSchema,
  /** Reasons to doubt that the plan is the whole story, such as `-target` or an error. */
  warnings: z.array(z.string()),
  /** Set if the plan may lose more than it shows, so that it must never read as safe. */
  partial: z.enum(['failed', 'cut-short']).optional(),
  /** How the plan was read, where that limits the explanation. */
  notes: z.array(z.string()).optional(),
});
export type PlanView = z.infer<typeof planViewSchema>;
