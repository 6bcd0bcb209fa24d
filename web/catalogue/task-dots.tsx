import { Check, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { LabProgress, LabSummary } from '../../server/contract';
import { url } from '../api/client';
import './task-dots.css';

const statusWords = {
  'not-started': 'not started',
  working: 'in progress',
  passed: 'passed',
  locked: 'locked',
};

/** A link to each of a lab's tasks, showing how far it has got. */
export function TaskDots({
  lab,
  progress,
  current,
}: {
  lab: LabSummary;
  progress: LabProgress;
  current?: string;
}): ReactElement {
  return (
    <ol className="plain-list task-dots" aria-label={`Tasks of ${lab.title}`}>
      {lab.tasks.map(({ id, title }, index) => {
        const task = progress.tasks[id];
        const status = task?.locked && task.status !== 'passed' ? 'locked' : (task?.status ?? 'not-started');
        const label = `Task ${index + 1}: ${title.replaceAll('`', '')} (${statusWords[status]})`;
        return (
          <li key={id}>
            <Link
              to={url`/labs/${lab.id}/${id}`}
              className={`task-dot task-dot-${status}`}
              aria-label={label}
              title={label}
              aria-current={id === current ? 'step' : undefined}
            >
              {status === 'passed' ? (
                <Check aria-hidden />
              ) : status === 'locked' ? (
                <Lock aria-hidden />
              ) : (
                index + 1
              )}
            </Link>
          </li>
        );
      })}
    </ol>
  );
}
