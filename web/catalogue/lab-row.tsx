import { Check, Clock } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router';
import { type CatalogueView, OBJECTIVES } from '../../server/contract';
import { url } from '../api/client';
import { InlineText } from '../ui/inline-text';
import { TaskDots } from './task-dots';

export type Listing = CatalogueView['labs'][number];

export function tasksPassed({ progress }: Listing): number {
  return Object.values(progress.tasks).filter(({ status }) => status === 'passed').length;
}

export function isFinished(listing: Listing): boolean {
  return tasksPassed(listing) === listing.lab.tasks.length;
}

export function LabRow({ listing, all }: { listing: Listing; all: Listing[] }): ReactElement {
  const { lab, progress } = listing;
  const prerequisites = all.filter((other) => lab.prerequisites.includes(other.lab.id));
  const objectives = OBJECTIVES.filter(({ id }) => lab.objectives.includes(id));
  return (
    <li className="lab-row">
      <span className="lab-number mono">
        {isFinished(listing) ? (
          <Check className="toned tone-success" role="img" aria-label="Finished" />
        ) : (
          String(all.indexOf(listing) + 1).padStart(2, '0')
        )}
      </span>
      <div className="grow">
        <h3>
          <Link to={url`/labs/${lab.id}/${progress.continueAt}`}>{lab.title}</Link>
        </h3>
        <p className="lab-summary">
          <InlineText>{lab.summary}</InlineText>
        </p>
        <p className="lab-facts">
          <span>
            <Clock aria-hidden /> {lab.minutes} min
          </span>
          {prerequisites.length > 0 && (
            <span>
              Builds on:{' '}
              {prerequisites.map((other) => `${other.lab.title}${isFinished(other) ? ' ✓' : ''}`).join(', ')}
            </span>
          )}
          {objectives.length > 0 && (
            <span>
              Exam objectives
              {objectives.map(({ id, title }) => (
                <Fragment key={id}>
                  {' '}
                  <abbr title={title}>{id}</abbr>
                </Fragment>
              ))}
            </span>
          )}
        </p>
      </div>
      <TaskDots lab={lab} progress={progress} />
    </li>
  );
}
