import { z } from 'zod';
import { heldContentsSchema } from './cloud';

export const outcomeSchema = z.enum(['passed', 'not-yet', 'cannot-grade', 'fault']);
export type Outcome = z.infer<typeof outcomeSchema>;

/** The explainer's account of why an object is lost. */
export const lossCauseSchema = z.object({
  kind: z.string(),
  address: z.string(),
  /** The root cause in a few words. */
  title: z.string().optional(),
  summary: z.string(),
  location: z.object({ file: z.string(), line: z.int(), endLine: z.int().optional() }).optional(),
});
export type LossCause = z.infer<typeof lossCauseSchema>;

export const findingSchema = z.object({
  /** One or two plain sentences, with code in backticks. */
  text: z.string(),
  /** Set when the finding is about an object that is, or would be, lost. */
  loss: z
    .object({
      /** Its address at the start of the task, so that it is the same for every learner. */
      object: z.string(),
      type: z.string(),
      name: z.string(),
      fate: z.enum(['would-be-replaced', 'would-be-destroyed', 'was-destroyed', 'abandoned']),
      contents: heldContentsSchema,
    })
    .optional(),
  /** For an object that is already gone, this is as it was recorded then, with the line as it was then. */
  cause: lossCauseSchema.optional(),
});
export type Finding = z.infer<typeof findingSchema>;

export const ruleResultSchema = z.object({
  id: z.string(),
  /** What must be true, in plain words, with code in backticks. */
  title: z.string(),
  /** A rule is skipped when an earlier failure leaves nothing to judge it on. */
  status: z.enum(['passed', 'failed', 'skipped']),
  /** A follow-up that is tried on a copy once everything else holds. */
  probe: z.boolean(),
  findings: z.array(findingSchema),
  /** The author's word on a failure. */
  advice: z.string().optional(),
});
export type RuleResult = z.infer<typeof ruleResultSchema>;

export const verdictSchema = z.object({
  outcome: outcomeSchema,
  summary: z.string(),
  rules: z.array(ruleResultSchema),
  /** Terraform's own words, when it refused the code or the apply. */
  output: z.string().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;
