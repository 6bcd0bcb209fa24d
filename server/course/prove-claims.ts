import { availableParallelism } from 'node:os';
import { messageOf } from '../contract';
import type { Claim, ClaimMemory, ClaimResult } from './claim';

/** Proves a few claims at a time, and reports them in the order given. */
export async function proveClaims(
  claims: Claim[],
  onResult: (result: ClaimResult) => void,
  proven?: ClaimMemory,
): Promise<void> {
  const results: ClaimResult[] = [];
  const waiting = claims.entries();
  let reported = 0;

  async function work(): Promise<void> {
    for (const [index, claim] of waiting) {
      results[index] = await resultOf(claim, claim.content === undefined ? undefined : proven);
      for (let next = results[reported]; next; next = results[++reported]) onResult(next);
    }
  }
  // One more than the cores, since claims also wait for each other's starts.
  await Promise.all(Array.from({ length: availableParallelism() + 1 }, work));
}

async function resultOf(claim: Claim, proven?: ClaimMemory): Promise<ClaimResult> {
  const { subject, says, prove, advisory } = claim;
  if (proven?.has(claim)) return { subject, says, skipped: true };
  const notes: string[] = [];
  const problem = await prove((line) => notes.push(line)).then(() => undefined, messageOf);
  if (problem === undefined) proven?.add(claim);
  return { subject, says, [advisory ? 'warning' : 'error']: problem, ...(notes.length > 0 && { notes }) };
}
