import { z } from 'zod';

/** How much of what the sandbox says of a type was measured: see docs/sandbox.md. */
export type Tier = 'modelled' | 'generated' | 'unconfirmed';

/** What an answer about one resource type rests on. */
export interface Basis {
  tier: Tier;
  provider: string;
  /** Null for a provider that the user added, and for a sketched type. */
  version: string | null;
  /** The type is in no real schema. It was guessed from the user's code. */
  isSketched?: boolean;
}

/** What a change to one argument does to its object. */
export interface Effect {
  replaces: 'always' | 'sometimes' | 'never';
  /** For `sometimes`: the condition, as a clause that follows "when". */
  when?: string;
  /** False for a guess. */
  confirmed: boolean;
}

export interface ArgumentEffects {
  /** Dotted, with no index: `settings.disk_size`. */
  name: string;
  isBlock: boolean;
  /** One for each of `versions`, or null where that version lacks the argument. */
  effects: (Effect | null)[];
}

export interface ReplacesView {
  type: string;
  /** Those that have the type, newest first. */
  versions: Basis[];
  arguments: ArgumentEffects[];
  /** How many deeply nested arguments a very large type has besides. */
  omitted: number;
}

/** Without a version, it is the newest that has the argument. */
export const tryChangeRequestSchema = z.object({ argument: z.string(), version: z.string().optional() });
export type TryChangeRequest = z.infer<typeof tryChangeRequestSchema>;

/** The changes of a plan that rest on one basis. */
export interface PlanBasis extends Basis {
  types: string[];
  /** The changed arguments, as `type.argument`, whose effect is a guess. */
  guessed: string[];
}
