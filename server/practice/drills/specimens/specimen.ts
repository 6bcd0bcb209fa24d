import type { Resource } from '../hcl';

/** One working object of a catalogue type. Whatever its body refers to is built with it. */
export interface Specimen extends Resource {
  /** Everyday edits: a path, and its new expression or several to try. What they do is Terraform's to say. */
  edits: Record<string, string | string[]>;
  /** The edited blocks that the provider keeps as a set, and not as a list. */
  sets?: string[];
  /** Whether the cloud lets two with this very body exist at once. It matters only for a parent. */
  allowsTwin?: true;
}

export const tags = '{ team = "payments" }';
