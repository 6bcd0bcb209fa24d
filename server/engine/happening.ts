import type { Invocation } from './types';

/** A command that has run, as the record needs to know it. */
export interface Happening extends Invocation {
  /** The JSON of the plan that was applied, in full or in part. */
  appliedPlan?: string;
  /** The plan file that was made, or else the one that was applied. */
  planFile?: Buffer;
  succeeded: boolean;
}
