import { useMutation } from '@tanstack/react-query';
import { CircleHelp, FlaskConical } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Effect, ReplacesView, TryChangeRequest } from '../../server/contract';
import { api, url } from '../api/client';
import { ActionBadge } from '../ui/action-badge';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Switch } from '../ui/field';
import { InlineText } from '../ui/inline-text';
import { TierBadge } from '../ui/tier';
import { releaseOf, tierMeanings } from '../ui/tier-words';
import { toastError } from '../ui/toast';

const MOST_ROWS = 300;
const guesses = { always: 'replace', sometimes: 'sometimes replace', never: 'update' };

function EffectCell({ effect }: { effect: Effect | null }): ReactElement {
  if (!effect) return <td className="muted">not in this version</td>;
  const { replaces, when, confirmed } = effect;
  return (
    <td>
      {!confirmed ? (
        <Badge icon={CircleHelp}>guess: {guesses[replaces]}</Badge>
      ) : replaces === 'sometimes' ? (
        <Badge tone="replace">-/+ sometimes</Badge>
      ) : (
        <ActionBadge action={replaces === 'always' ? 'replace' : 'update'} />
      )}
      {when && (
        <p className="muted small">
          <InlineText>{`when ${when}`}</InlineText>
        </p>
      )}
    </td>
  );
}

export function EffectsTable({ view }: { view: ReplacesView }): ReactElement {
  const { type, versions, omitted } = view;
  const navigate = useNavigate();
  const [filter, setFilter] = useState('');
  const [replacingOnly, setReplacingOnly] = useState(false);
  const trial = useMutation({
    mutationFn: (body: TryChangeRequest) => api('POST /replaces/:type/playground', { type, body }),
    onError: toastError,
  });
  const rows = view.arguments.filter(
    ({ name, effects }) =>
      name.includes(filter.trim().toLowerCase()) &&
      (!replacingOnly ||
        effects.some((effect) => effect && (effect.replaces !== 'never' || !effect.confirmed))),
  );
  return (
    <section className="stack" aria-label={type}>
      <div className="row wrap">
        <h2 className="mono grow">{type}</h2>
        <Switch label="Only what may replace" checked={replacingOnly} onChange={setReplacingOnly} />
        <input
          type="search"
          className="input replaces-filter"
          aria-label="Filter by argument"
          placeholder="Filter by argument"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      </div>
      <table className="table replaces-table">
        <thead>
          <tr>
            <th scope="col">Argument</th>
            {versions.map((basis) => (
              <th scope="col" key={basis.version}>
                {releaseOf(basis)} <TierBadge tier={basis.tier} />
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MOST_ROWS).map(({ name, isBlock, effects }) => (
            <tr key={name}>
              <th scope="row">
                <span className="mono">{name}</span>
                {isBlock && <p className="muted small">adding or removing the block</p>}
              </th>
              {effects.map((effect, column) => (
                <EffectCell key={column} effect={effect} />
              ))}
              <td>
                <Button
                  variant="ghost"
                  size="small"
                  icon={FlaskConical}
                  aria-label={`Try it: change ${name}`}
                  busy={trial.isPending && trial.variables.argument === name}
                  onClick={() =>
                    trial.isPending ||
                    trial.mutate(
                      { argument: name },
                      { onSuccess: ({ id }) => void navigate(url`/playground/${id}`) },
                    )
                  }
                >
                  Try it
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted" role="status">
        {rows.length === 0 && 'No argument matches.'}
        {rows.length > MOST_ROWS && `${rows.length - MOST_ROWS} more arguments match. Filter to see them. `}
        {omitted > 0 && `${omitted} deeply nested arguments are left out.`}
      </p>
      {[...new Set(versions.map(({ tier }) => tier))].map((tier) => (
        <p key={tier} className="muted">
          <TierBadge tier={tier} /> {tierMeanings[tier]}
        </p>
      ))}
      <p className="muted">
        The providers were asked with sample values, so a rule for one special value may be missing.
      </p>
    </section>
  );
}
