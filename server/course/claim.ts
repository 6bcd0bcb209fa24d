/** One thing that content says, and how to prove it. `prove` throws if it is not so. */
export interface Claim {
  /** Such as subnet-cidr/move-it. */
  subject: string;
  says: string;
  /** All the content that the proof reads. Without it, the claim is never skipped. */
  content?: unknown;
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
  /** It was not tried, since it has held before and nothing has changed. */
  skipped?: true;
}

/** The claims that need no second proof. */
export interface ClaimMemory {
  has(claim: Claim): boolean;
  add(claim: Claim): void;
}
