/** One thing that content says, and how to prove it. `prove` throws if it is not so. */
export interface Claim {
  /** Such as subnet-cidr/move-it. */
  subject: string;
  says: string;
  /** May give an account of what it tried, a line at a time. */
  prove: (note: (line: string) => void) => Promise<void>;
  /** If this is not so, that is only a warning. */
  advisory?: boolean;
}

export interface ClaimResult {
  subject: string;
  says: string;
  error?: string;
  warning?: string;
  notes?: string[];
}
