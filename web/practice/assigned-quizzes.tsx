import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, url } from '../api/client';
import { Badge } from '../ui/badge';
import './practice.css';
import { usePracticeQuery } from './queries';

/** The quizzes that an instructor has set. Draws nothing if there are none. */
export function AssignedQuizzes(): ReactElement | null {
  const { data = [] } = usePracticeQuery(['quizzes'], () => api('GET /practice/quizzes'));
  if (data.length === 0) return null;
  return (
    <section className="stack">
      <h2>Your quizzes</h2>
      <ul className="plain-list card practice-list">
        {data.map(({ id, title, answered, correct, total }) => (
          <li key={id} className="row">
            <Link className="grow" to={url`/practice/quizzes/${id}`}>
              {title}
            </Link>
            {answered === total ? (
              <Badge tone="success" icon={Check}>
                {correct} of {total} right
              </Badge>
            ) : (
              <Badge tone="accent">
                {answered} of {total} answered
              </Badge>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
