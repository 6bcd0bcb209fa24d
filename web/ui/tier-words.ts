import type { Basis, Tier } from '../../server/contract';

export const tierMeanings: Record<Tier, string> = {
  modelled: 'The real provider said what replaces it, and the sandbox has rules of its own for it.',
  generated:
    'The real provider said what replaces it. In the sandbox it is only stored, with made-up computed values.',
  unconfirmed:
    'The real provider has not said what replaces it, for some arguments or for all. Those are guesses.',
};

export function releaseOf({ provider, version, isSketched }: Basis): string {
  if (isSketched) return `${provider} (guessed from your code)`;
  return version ? `${provider} ${version}` : provider;
}
