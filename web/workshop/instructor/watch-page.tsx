import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, CircleDashed, Hand, UserX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'react-router';
import type { BoardRow, BoardView, TaskLabel } from '../../../server/contract';
import { api, url } from '../../api/client';
import { useServerEvent } from '../../api/use-server-event';
import { VerdictView } from '../../notebook/cells/verdict-view';
import { Badge } from '../../ui/badge';
import { InlineText } from '../../ui/inline-text';
import { Notice } from '../../ui/notice';
import { usePageTitle } from '../../ui/page';
import { SplitPane } from '../../ui/split-pane';
import { EmptyState, Loaded, LoadedPage } from '../../ui/states';
import { WorkspaceProvider } from '../../workbench/session/workspace-context';
import { Workbench } from '../../workbench/workbench';
import { describeCell, Presence, StatusMark } from '../board/status';
import { taskName } from '../format';
import { ActionButton } from './action-button';
import './instructor.css';
import { PersonActions, TaskActions } from './person-actions';
import { useLive, useWorkshopPath } from './queries';

interface PersonProps {
  board: BoardView;
  row: BoardRow;
}

function Panel({
  board,
  row,
  shown,
  children,
}: PersonProps & { shown?: TaskLabel; children?: ReactNode }): ReactElement {
  const help = board.help.find(({ id }) => id === row.id);
  return (
    <section className="watch-panel" aria-label="The learner">
      <div className="row">
        <Link
          to={useWorkshopPath()}
          className="button button-ghost button-icon"
          aria-label="Back to the board"
        >
          <ChevronLeft aria-hidden />
        </Link>
        <h1 className="truncate">
          <bdi>{row.name}</bdi>
        </h1>
        <Presence presence={row.presence} />
        <span className="grow" />
        <Badge tone="warning" title="They are told that you are looking.">
          Live, read-only
        </Badge>
      </div>
      {help && (
        <Notice
          tone="warning"
          icon={Hand}
          action={
            <ActionButton
              run={(commands) => commands('DELETE /workshops/:id/people/:person/help', { person: row.id })}
            >
              Helped
            </ActionButton>
          }
        >
          <bdi>{help.message || 'Asked for help.'}</bdi>
        </Notice>
      )}
      <nav className="watch-tasks" aria-label="Their tasks">
        {board.tasks.map((task) => (
          <Link
            key={task.key}
            to={url`?task=${task.key}`}
            replace
            aria-current={task.key === shown?.key ? 'page' : undefined}
            aria-label={`${taskName(task)}: ${describeCell(row.cells[task.key])}`}
            title={taskName(task)}
          >
            <StatusMark status={row.cells[task.key]?.status} />
            {task.number}
          </Link>
        ))}
      </nav>
      {children}
      <div className="watch-footer">
        <PersonActions row={row} />
      </div>
    </section>
  );
}

function WatchedWorkspace({ id, open }: { id: string; open?: string }): ReactElement {
  const query = useQuery({
    queryKey: ['workspace', id, 'view'],
    queryFn: () => api('GET /workspaces/:id', { id }),
  });
  return (
    <Loaded query={query}>
      {(workspace) => (
        <WorkspaceProvider workspace={workspace} open={open} readOnly>
          <Workbench />
        </WorkspaceProvider>
      )}
    </Loaded>
  );
}

function Work({ board, row, task }: PersonProps & { task: TaskLabel }): ReactElement {
  const work = useLive('GET /workshops/:id/people/:person/work', {
    person: row.id,
    query: { task: task.key },
  });
  // The board hears of checks, but not of the edits that put a verdict out of date.
  useServerEvent('changed', () => void work.refetch());
  return (
    <SplitPane label="Learner panel width" direction="columns" initial={32}>
      <Panel board={board} row={row} shown={task}>
        <div>
          <h2>
            <InlineText>{`${task.number} ${task.title}`}</InlineText>
          </h2>
          <p className="muted small">{describeCell(row.cells[task.key])}</p>
        </div>
        <TaskActions key={task.key} row={row} task={task} />
        {work.data?.verdict && (
          <VerdictView verdict={work.data.verdict} outdated={work.data.verdictOutdated} />
        )}
      </Panel>
      <Loaded query={work}>
        {({ workspace, open }) =>
          workspace ? (
            <WatchedWorkspace id={workspace} open={open} />
          ) : (
            <EmptyState icon={CircleDashed} title="They have not started this task" />
          )
        }
      </Loaded>
    </SplitPane>
  );
}

/** With no task in the address, it follows the learner from one to the next. */
function Watch({ board, row }: PersonProps): ReactElement {
  const key = useSearchParams()[0].get('task') ?? row.at;
  const task = board.tasks.find((candidate) => candidate.key === key) ?? board.tasks[0];
  usePageTitle(`${row.name} · ${board.title}`);
  return (
    <div className="watch">
      {task ? <Work board={board} row={row} task={task} /> : <Panel board={board} row={row} />}
    </div>
  );
}

export function WatchPage(): ReactElement {
  const { person } = useParams();
  const back = <Link to={useWorkshopPath()}>Back to the board</Link>;
  return (
    <LoadedPage query={useLive('GET /workshops/:id')}>
      {(board) => {
        const row = board.rows.find(({ id }) => id === person);
        if (!row)
          return <EmptyState icon={UserX} title="That person is not in this workshop" action={back} />;
        return <Watch board={board} row={row} />;
      }}
    </LoadedPage>
  );
}
