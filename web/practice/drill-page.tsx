import { useState, type ReactElement } from 'react';
import { Link, Navigate, useLocation, useNavigate, useParams } from 'react-router';
import type { DrillKind } from '../../server/contract';
import { api, url } from '../api/client';
import { Loaded } from '../ui/states';
import { Drill } from './drill';
import { PracticeLayout } from './practice-layout';
import { usePracticeQuery } from './queries';

const kinds: Record<DrillKind, string> = {
  argument: 'Arguments',
  rename: 'Renames',
  moved: 'Moved blocks',
  lifecycle: 'Lifecycle rules',
  dependent: 'Dependents',
};
const filters = [
  { search: '', label: 'Any edit' },
  ...Object.entries(kinds).map(([kind, label]) => ({ search: `?kind=${kind}`, label })),
];

function newSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

/** Counting on from a numeric seed gives everyone who starts from it the same series. */
function seedAfter(seed: string): string {
  return /^\d{1,15}$/.test(seed) ? String(Number(seed) + 1) : newSeed();
}

function SeededDrill({ seed, search }: { seed: string; search: string }): ReactElement {
  const navigate = useNavigate();
  const kind = new URLSearchParams(search).get('kind') ?? undefined;
  const query = usePracticeQuery(['drill', seed, search], () =>
    api('GET /practice/drills/:seed', { seed, query: { kind } }),
  );
  return (
    <PracticeLayout title="Update, replace or destroy?">
      <nav aria-label="Kind of edit" className="practice-nav drill-kinds">
        {filters.map((filter) => (
          <Link
            key={filter.label}
            to={{ search: filter.search }}
            aria-current={filter.search === search || undefined}
          >
            {filter.label}
          </Link>
        ))}
      </nav>
      <Loaded query={query}>
        {(drill) => (
          <Drill
            key={seed + search}
            drill={drill}
            seed={seed}
            kind={kind}
            onNext={() => void navigate(url`/practice/drills/${seedAfter(seed)}` + search)}
          />
        )}
      </Loaded>
    </PracticeLayout>
  );
}

export function DrillPage(): ReactElement {
  const { seed } = useParams();
  const { search } = useLocation();
  return seed ? <SeededDrill seed={seed} search={search} /> : <FreshDrill search={search} />;
}

function FreshDrill({ search }: { search: string }): ReactElement {
  const [seed] = useState(newSeed);
  return <Navigate replace to={url`/practice/drills/${seed}` + search} />;
}
