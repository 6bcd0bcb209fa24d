import { ClipboardList, Presentation, Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { BoardView, Screen, WorkshopChange } from '../../../server/contract';
import { Switch } from '../../ui/field';
import { taskName } from '../format';
import '../instructor/instructor.css';
import { useAction, useWorkshopPath } from '../instructor/queries';
import { AnnounceControl, TimerControl } from './broadcast';
import { LiveSelect } from './live-select';

export function ProjectorLink({
  children,
  className,
}: {
  children: string;
  className: string;
}): ReactElement {
  return (
    <a className={`button ${className}`} href={`${useWorkshopPath()}/projector`} target="planlab-projector">
      <Presentation aria-hidden />
      {children}
    </a>
  );
}

export function BoardHeader({ board }: { board: BoardView }): ReactElement {
  const path = useWorkshopPath();
  const action = useAction();
  const change = (wanted: WorkshopChange): void =>
    action.mutate((commands) => commands('PATCH /workshops/:id', { body: wanted }));
  return (
    <div className="board-header">
      <h1 className="truncate" title={board.title}>
        {board.title}
      </h1>
      <span className="join-code">{board.code}</span>
      <Switch
        label="Joining open"
        checked={board.joiningOpen}
        onChange={(joiningOpen) => change({ joiningOpen })}
      />
      <span className="board-online muted">
        {board.online} of {board.people} online
      </span>
      <LiveSelect label="Pace" value={board.limit ?? ''} onChoose={(key) => change({ limit: key || null })}>
        <option value="">Pace: open</option>
        {board.tasks.map((task) => (
          <option key={task.key} value={task.key}>
            Up to {taskName(task)}
          </option>
        ))}
      </LiveSelect>
      <TimerControl board={board} />
      <AnnounceControl board={board} />
      <ProjectorLink className="button-small">Projector</ProjectorLink>
      <LiveSelect
        label="The projector shows"
        value={board.screen}
        onChoose={(screen) => change({ screen: screen as Screen })}
      >
        <option value="join">Show: how to join</option>
        <option value="progress">Show: progress</option>
        <option value="poll" disabled={!board.poll}>
          Show: the poll
        </option>
        <option value="attempt" disabled={!board.hasAttempt}>
          Show: an attempt
        </option>
      </LiveSelect>
      <Link className="button button-small" to={`${path}/report`}>
        <ClipboardList aria-hidden />
        Report
      </Link>
      <Link
        className="button button-ghost button-icon"
        to={`${path}/settings`}
        aria-label="Settings"
        title="Settings"
      >
        <Settings aria-hidden />
      </Link>
    </div>
  );
}
