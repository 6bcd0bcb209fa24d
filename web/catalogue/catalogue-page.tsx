import { useQuery } from '@tanstack/react-query';
import { ArrowRight, BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { CatalogueView } from '../../server/contract';
import { api, url } from '../api/client';
import { useServerEvent } from '../api/use-server-event';
import { AssignedQuizzes } from '../practice/assigned-quizzes';
import { ActionBadge } from '../ui/action-badge';
import { plural } from '../ui/format';
import { InlineText } from '../ui/inline-text';
import { usePageTitle } from '../ui/page';
import { ProblemNotice } from '../ui/problem-notice';
import { ProgressBar } from '../ui/progress-bar';
import { EmptyState, Loaded } from '../ui/states';
import { JailNotice } from '../workbench/jail-notice';
import { useSession } from '../workshop/session';
import './catalogue.css';
import { isFinished, LabRow, tasksPassed, type Listing } from './lab-row';

const legend = ['create', 'update', 'replace', 'delete'] as const;

function sum(numbers: number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

function ContinueCard({
  catalogue: { labs, continueAt },
}: {
  catalogue: CatalogueView;
}): ReactElement | null {
  const next =
    labs.find(({ lab }) => lab.id === continueAt?.lab) ?? labs.find((listing) => !isFinished(listing));
  const task = next?.lab.tasks.find(({ id }) => id === (continueAt?.task ?? next.progress.continueAt));
  const begun = labs.some(({ progress }) =>
    Object.values(progress.tasks).some(({ status }) => status !== 'not-started'),
  );
  const passed = sum(labs.map(tasksPassed));
  const total = sum(labs.map(({ lab }) => lab.tasks.length));
  if (total === 0) return null;
  return (
    <section className="card continue-card" aria-label="Your progress">
      {next && task ? (
        <div className="row">
          <div className="grow">
            <p className="eyebrow">{begun ? 'Up next' : 'Start here'}</p>
            <h2>{next.lab.title}</h2>
            <p className="muted small">
              <InlineText>{task.title}</InlineText>
            </p>
          </div>
          <Link className="button button-primary" to={url`/labs/${next.lab.id}/${task.id}`}>
            {begun ? 'Continue' : 'Start'}
            <ArrowRight aria-hidden />
          </Link>
        </div>
      ) : (
        <h2>You have finished every lab.</h2>
      )}
      <ProgressBar label="Tasks passed" value={passed} max={total} />
      <p className="muted small">
        {passed} of {plural(total, 'task')} passed
      </p>
    </section>
  );
}

function Track({ title, all }: { title: string; all: Listing[] }): ReactElement {
  const labs = all.filter(({ lab }) => lab.track === title);
  return (
    <section className="track">
      <div>
        <h2>{title}</h2>
        <p className="muted small">
          {plural(labs.length, 'lab')} · {sum(labs.map(({ lab }) => lab.minutes))} min
        </p>
        <p className="muted small">{labs.filter(isFinished).length} finished</p>
      </div>
      <ol className="plain-list card">
        {labs.map((listing) => (
          <LabRow key={listing.lab.id} listing={listing} all={all} />
        ))}
      </ol>
    </section>
  );
}

export function CataloguePage(): ReactElement {
  const query = useQuery({ queryKey: ['labs'], queryFn: () => api('GET /labs') });
  useServerEvent('labs-changed', () => void query.refetch());
  const inWorkshop = useSession()?.role === 'learner';
  usePageTitle('Labs');
  return (
    <div className="page">
      <div className="catalogue-top">
        <div>
          <h1>Read the plan before it costs you</h1>
          <p className="page-lead">
            Real Terraform on a sandbox cloud. Predict what a change will do, make it, and keep what has to
            survive.
          </p>
          <p className="row wrap legend">
            {legend.map((action) => (
              <ActionBadge key={action} action={action} />
            ))}
          </p>
        </div>
        {query.data && <ContinueCard catalogue={query.data} />}
      </div>
      <JailNotice />
      {inWorkshop && <AssignedQuizzes />}
      <Loaded query={query}>
        {({ labs, problems }) => (
          <>
            {problems.map((problem, index) => (
              <ProblemNotice key={index} problem={problem} />
            ))}
            {labs.length === 0 && <EmptyState icon={BookOpen} title="There are no labs here" />}
            {[...new Set(labs.map(({ lab }) => lab.track))].map((track) => (
              <Track key={track} title={track} all={labs} />
            ))}
          </>
        )}
      </Loaded>
    </div>
  );
}
