import { useQuery } from '@tanstack/react-query';
import { Plus, Presentation } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { WorkshopSummary } from '../../../server/contract';
import { api, url } from '../../api/client';
import { useServerEvent } from '../../api/use-server-event';
import { Badge } from '../../ui/badge';
import { formatMoment, plural } from '../../ui/format';
import { Page } from '../../ui/page';
import { EmptyState, Loaded } from '../../ui/states';
import { people, quizCount } from '../format';
import './instructor.css';

function WorkshopRow({ workshop }: { workshop: WorkshopSummary }): ReactElement {
  const { id, title, code, labs, quizzes, online, joiningOpen, createdAt } = workshop;
  const path = url`/workshops/${id}`;
  return (
    <li className="card row wrap">
      <div className="grow">
        <h2 className="truncate">
          <Link to={path}>{title}</Link>
        </h2>
        <p className="muted small">
          {plural(labs.length, 'lab')} · {quizCount(quizzes.length)} · {people(workshop.people)} · Created{' '}
          {formatMoment(createdAt)}
        </p>
      </div>
      {online > 0 && <Badge tone="success">{online} online</Badge>}
      {!joiningOpen && <Badge>Joining closed</Badge>}
      <span className="join-code">{code}</span>
      <Link className="button" to={`${path}/report`}>
        Report
      </Link>
      <Link className="button" to={path}>
        Open the board
      </Link>
    </li>
  );
}

export function WorkshopsPage(): ReactElement {
  const query = useQuery({
    queryKey: ['workshops'],
    queryFn: () => api('GET /workshops'),
  });
  useServerEvent('board-changed', () => void query.refetch({ cancelRefetch: false }));
  return (
    <Page
      title="Workshops"
      lead="People join with a code and a browser. You see who is stuck, and on what."
      actions={
        <Link className="button button-primary" to="/workshops/new">
          <Plus aria-hidden />
          New workshop
        </Link>
      }
    >
      <Loaded query={query}>
        {(workshops) =>
          workshops.length === 0 ? (
            <div className="card">
              <EmptyState icon={Presentation} title="No workshops yet">
                Make one from the labs and quizzes that you want to teach, then put its code on the projector.
              </EmptyState>
            </div>
          ) : (
            <ul className="plain-list stack">
              {workshops.map((workshop) => (
                <WorkshopRow key={workshop.id} workshop={workshop} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}
