import { UserError } from '../contract';

/** A peer is the other end of the connection. Its limit binds someone who poses as a proxy to make up addresses. */
export const mostWrongGuesses = { visitor: 30, peer: 150 };
const windowMs = 60_000;

type Addresses = Record<keyof typeof mostWrongGuesses, string>;

/**
 * Counts only wrong guesses, and counts them in the same step as the look-up. Middleware that counts a request
 * until it has succeeded would refuse a class that joins at once from behind one router.
 */
export class GuessLimit {
  private readonly wrong = new Map<string, { count: number; until: number }>();

  /** Over the limit even a right code is refused, or the refusal would tell the two apart. */
  guess<Found>(addresses: Addresses, find: () => Found | undefined, ifWrong: string): Found {
    const now = Date.now();
    for (const [key, { until }] of this.wrong) if (until <= now) this.wrong.delete(key);
    const tallies = (['visitor', 'peer'] as const).map((kind) => {
      const key = `${kind} ${addresses[kind]}`;
      const { count, until } = this.wrong.get(key) ?? { count: 0, until: now + windowMs };
      if (count < mostWrongGuesses[kind]) return { key, count, until };
      const seconds = Math.ceil((until - now) / 1000);
      throw new UserError(`Too many wrong codes have been tried from here. Wait ${seconds} s.`, 'busy');
    });
    const found = find();
    if (found !== undefined) return found;
    for (const { key, count, until } of tallies) this.wrong.set(key, { count: count + 1, until });
    throw new UserError(ifWrong, 'not-found');
  }
}
