import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BoardView, TaskLabel } from '../../../server/contract';
import { taskName } from '../format';
import { StatusMark } from './status';

const counted = ['passed', 'stuck', 'working'] as const;

interface TaskStripProps {
  board: BoardView;
  selected: string | undefined;
  onSelect: (key: string) => void;
}

function TaskButton({ board, task, selected, onSelect }: TaskStripProps & { task: TaskLabel }): ReactElement {
  const count = (status: string): number =>
    board.rows.filter((row) => row.cells[task.key]?.status === status).length;
  const limit = board.tasks.findIndex(({ key }) => key === board.limit);
  const locked = limit >= 0 && board.tasks.indexOf(task) > limit;
  const words = locked ? 'not open yet' : counted.map((status) => `${count(status)} ${status}`).join(', ');
  return (
    <button
      type="button"
      aria-pressed={task.key === selected}
      title={`${taskName(task)}\n${words}`}
      onClick={() => onSelect(task.key)}
    >
      <span className="visually-hidden">
        {taskName(task)}: {words}
      </span>
      <span className="task-strip-head" aria-hidden>
        <strong>{task.number}</strong>
        {locked ? (
          <Lock />
        ) : (
          (['stuck', 'passed'] as const)
            .filter((status) => count(status) > 0)
            .map((status) => (
              <span key={status}>
                <StatusMark status={status} />
                {count(status)}
              </span>
            ))
        )}
      </span>
      <span className="task-strip-bar">
        {counted.map((status) => (
          <span
            key={status}
            className={`status-${status}`}
            style={{ width: `${(100 * count(status)) / Math.max(1, board.people)}%` }}
          />
        ))}
      </span>
    </button>
  );
}

/** How far the room has come with each task. Choosing one opens its controls. */
export function TaskStrip(props: TaskStripProps): ReactElement {
  const { tasks } = props.board;
  return (
    <div className="task-strip">
      {[...new Map(tasks.map(({ lab, labTitle }) => [lab, labTitle]))].map(([lab, title]) => (
        <div key={lab} className="task-strip-lab" role="group" aria-label={title}>
          <p className="truncate" title={title}>
            {title}
          </p>
          <div>
            {tasks
              .filter((task) => task.lab === lab)
              .map((task) => (
                <TaskButton key={task.key} task={task} {...props} />
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
