import type { ChainStep, Fix, RootKind, SourceLocation } from '../../contract';
import type { PlanObject } from '../objects';
import { locationOf } from '../source/expression';
import type { Hop } from '../trace';
import type { Difference } from '../values';
import { code } from '../words';

/** Why does this happen to the object or, given a focus, to one of its values? */
export interface Question {
  object: PlanObject;
  focus?: Difference;
}

export interface Cause {
  kind: RootKind;
  /** A few words, shared by the losses that belong together. */
  title: string;
  location?: SourceLocation;
  fixes: Fix[];
}

/** The answer to one question: one object's part in a chain. */
export interface Link {
  /** Completes a sentence about the object: "is replaced because…". */
  predicate: string;
  attribute?: string;
  location?: SourceLocation;
  via?: Hop;
  /** `lead` opens the sentence about the next object: "That value comes from". */
  next?: Question & { lead: string };
  /** The first link that has one names the chain's root kind, even if the chain goes on. */
  cause?: Cause;
  /** Fixes that break the chain here, and leave its cause alone. */
  fixes?: Fix[];
}

const HOP_WORDS: Record<Hop['kind'], string> = {
  local: 'the local value',
  variable: 'the variable',
  output: 'the module output',
};

export function stepsThrough(via: Hop | undefined): ChainStep[] {
  const steps: ChainStep[] = [];
  for (let hop = via; hop; hop = hop.previous) {
    const text = `The value passes through ${HOP_WORDS[hop.kind]} ${code(hop.address)}.`;
    steps.push({ address: hop.address, text, location: locationOf(hop.expression) });
  }
  return steps.reverse();
}

/** A link that ends its chain. */
export function rootLink(predicate: string, cause: Cause, attribute?: string): Link {
  return { predicate, attribute, location: cause.location, cause };
}
