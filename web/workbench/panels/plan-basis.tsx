import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { PlanBasis } from '../../../server/contract';
import { url } from '../../api/client';
import { Disclosure } from '../../ui/disclosure';
import { Notice } from '../../ui/notice';
import { TierBadge } from '../../ui/tier';
import { releaseOf, tierMeanings } from '../../ui/tier-words';

export function GuessNotice({ guessed }: { guessed: string[] }): ReactElement | null {
  if (guessed.length === 0) return null;
  return (
    <Notice tone="warning">
      Part of this plan is a guess. The sandbox cannot tell whether the real provider would update or replace
      for <code>{guessed.slice(0, 5).join(', ')}</code>
      {guessed.length > 5 && ` and ${guessed.length - 5} more`}.
    </Notice>
  );
}

/** Which provider versions answered, and how well each type in the plan is known. */
export function PlanBases({ bases }: { bases: PlanBasis[] }): ReactElement | null {
  if (bases.length === 0) return null;
  const summary = (
    <>
      <span className="muted">
        Answered by the sandbox as {[...new Set(bases.map(releaseOf))].join(', ')}
      </span>{' '}
      {[...new Set(bases.map(({ tier }) => tier))].map((tier) => (
        <TierBadge key={tier} tier={tier} />
      ))}
    </>
  );
  return (
    <ul className="plain-list plan-bases">
      <Disclosure look="plan-row" summary={summary}>
        {bases.map((basis) => (
          <div key={basis.tier + releaseOf(basis)}>
            <p>
              <TierBadge tier={basis.tier} /> {tierMeanings[basis.tier]}
            </p>
            <p className="row wrap mono">
              {basis.types.map((type) =>
                basis.version ? (
                  <Link key={type} to={url`/replaces/${type}`}>
                    {type}
                  </Link>
                ) : (
                  <span key={type}>{type}</span>
                ),
              )}
            </p>
          </div>
        ))}
      </Disclosure>
    </ul>
  );
}
