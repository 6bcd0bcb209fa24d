import { Hand, Lightbulb, ShieldCheck } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { Link } from 'react-router';
import type { BoardRow, BoardView, TaskLabel } from '../../../server/contract';
import { url } from '../../api/client';
import { duration, taskName } from '../format';
import { useWorkshopPath } from '../instructor/queries';
import './grids.css';
import { describeCell, Presence, StatusMark } from './status';

interface GridProps {
  board: BoardView;
  rows: BoardRow[];
}

/** Stuck on the task that they are on, or waiting for help. A task that they have left behind does not count. */
export function needsAttention({ help }: BoardView, row: BoardRow): boolean {
  return row.cells[row.at ?? '']?.status === 'stuck' || help.some(({ id }) => id === row.id);
}

export function passCount(row: BoardRow): number {
  return Object.values(row.cells).filter(({ status }) => status === 'passed').length;
}

function startsLab(tasks: TaskLabel[], index: number): boolean {
  return index > 0 && tasks[index - 1]?.lab !== tasks[index]?.lab;
}

function Name({ board, row }: { board: BoardView; row: BoardRow }): ReactElement {
  return (
    <>
      {row.presence !== 'offline' && board.help.some(({ id }) => id === row.id) ? (
        <Hand className="raised-hand toned tone-danger" role="img" aria-label="Asked for help" />
      ) : (
        <Presence presence={row.presence} />
      )}
      <bdi className="truncate" title={row.name}>
        {row.name}
      </bdi>
    </>
  );
}

/** One line a person, in as many columns as fit, so that a hundred people are on one screen. */
export function Overview({ board, rows }: GridProps): ReactElement {
  const path = useWorkshopPath();
  const { tasks } = board;
  return (
    <ul
      className="plain-list overview"
      style={{ '--tasks': tasks.length } as CSSProperties}
      aria-label="People"
    >
      {rows.map((row) => {
        const at = tasks.find(({ key }) => key === row.at);
        return (
          <li key={row.id}>
            <Link
              to={path + url`/people/${row.id}`}
              className={`person-${row.presence} ${needsAttention(board, row) ? 'person-stuck' : ''}`}
            >
              <Name board={board} row={row} />
              <span className="overview-marks" aria-hidden>
                {tasks.map((task, index) => (
                  <span key={task.key} className={startsLab(tasks, index) ? 'starts-lab' : undefined}>
                    <StatusMark
                      status={row.cells[task.key]?.status}
                      title={`${taskName(task)}\n${describeCell(row.cells[task.key])}`}
                    />
                  </span>
                ))}
              </span>
              <span className="visually-hidden">
                {passCount(row)} passed. {at && `On ${at.number}: ${describeCell(row.cells[at.key])}`}
              </span>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

function DetailCell({ row, task }: { row: BoardRow; task: TaskLabel }): ReactElement {
  const cell = row.cells[task.key];
  const words = describeCell(cell);
  return (
    <Link
      to={useWorkshopPath() + url`/people/${row.id}?task=${task.key}`}
      className={`detail-cell status-${cell?.status ?? 'not-started'} ${row.at === task.key ? 'detail-here' : ''}`}
      title={words}
      // The name's link leads to the same page, and a thousand tab stops would trap the keyboard.
      tabIndex={-1}
    >
      <StatusMark status={cell?.status} />
      <span className="visually-hidden">{words}</span>
      {cell && (
        <span aria-hidden>
          <b>{cell.note === undefined ? duration(cell.seconds) : 'by hand'}</b>
          <span className="detail-counts">
            {cell.attempts > 0 && (
              <>
                <ShieldCheck />
                {cell.attempts}
              </>
            )}
            {cell.hints > 0 && (
              <>
                <Lightbulb />
                {cell.hints}
              </>
            )}
          </span>
        </span>
      )}
    </Link>
  );
}

export function Details({ board, rows }: GridProps): ReactElement {
  const path = useWorkshopPath();
  const { tasks } = board;
  const edge = (index: number): string | undefined => (startsLab(tasks, index) ? 'starts-lab' : undefined);
  return (
    <table className="details">
      <thead>
        <tr>
          <th scope="col">
            Name{' '}
            <span className="details-key">
              <ShieldCheck aria-hidden />
              attempts
              <Lightbulb aria-hidden />
              hints
            </span>
          </th>
          {tasks.map((task, index) => (
            <th key={task.key} scope="col" className={edge(index)}>
              <abbr title={taskName(task)}>{task.number}</abbr>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">
              <Link to={path + url`/people/${row.id}`} className={`person-${row.presence}`}>
                <Name board={board} row={row} />
              </Link>
            </th>
            {tasks.map((task, index) => (
              <td key={task.key} className={edge(index)}>
                <DetailCell row={row} task={task} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
