import { z } from 'zod';
import { stateRefSchema } from './run-context';

export const newRehearsalRequestSchema = z.object({
  /** A plan's JSON or a state file, in base64. */
  original: z.base64(),
  /** The configuration, as it is on disk. */
  files: z.array(z.object({ path: z.string(), base64: z.base64() })).min(1, 'Add the configuration.'),
  keepSecrets: z.boolean().optional(),
  /** The Terraform workspace that the plan was made in. */
  workspace: stateRefSchema.shape.workspace.optional(),
});
export type NewRehearsalRequest = z.infer<typeof newRehearsalRequestSchema>;

/** Sentences here have code between backticks. */
export interface RehearsalDifference {
  /** Null for a difference in the plan as a whole. */
  address: string | null;
  original: string;
  rehearsal: string;
  /** The likely one. */
  reason: string;
}

export interface RehearsalReport {
  source: 'plan' | 'state';
  /** Whether the rehearsal's plan is the original one. For a state, whether it could be planned. */
  same: boolean;
  root: string;
  /** What to add to `terraform plan` to get that plan, such as `-replace=…`. */
  flags: string[];
  /** The counts of the rehearsal's plan, or null if there is none. */
  summary: string | null;
  differences: RehearsalDifference[];
  /** Terraform's own output, if it failed. */
  error?: string;
  /** Where the sandbox follows the original plan in place of its own rules. */
  adjustments: string[];
  /** What was done about secrets, then what was inferred or stood in for. */
  notices: string[];
}

export interface RehearsalView {
  /** The id of the playground. */
  playground: string;
  report: RehearsalReport;
}
