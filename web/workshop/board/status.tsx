import type { ReactElement } from 'react';
import type { BoardCell, BoardRow, CellStatus } from '../../../server/contract';
import { plural } from '../../ui/format';
import { duration } from '../format';
import './status.css';

export const statusWords: Record<CellStatus, string> = {
  'not-started': 'Not started',
  working: 'Working',
  stuck: 'Stuck',
  passed: 'Passed',
};

const presenceWords: Record<BoardRow['presence'], string> = {
  active: 'Online',
  idle: 'Idle',
  offline: 'Offline',
};

export function describeCell(cell: BoardCell | undefined): string {
  if (!cell || cell.status === 'not-started') return statusWords['not-started'];
  return [
    cell.note === undefined ? statusWords[cell.status] : `Passed by hand: ${cell.note}`,
    cell.stuckBecause,
    plural(cell.attempts, 'attempt'),
    plural(cell.hints, 'hint'),
    duration(cell.seconds),
    cell.solutionViewed && 'Saw the solution',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Each status has a shape as well as a colour. Whatever holds it must say the status in words. */
export function StatusMark({
  status = 'not-started',
  title,
}: {
  status?: CellStatus;
  title?: string;
}): ReactElement {
  return <span className={`mark status-${status}`} title={title} />;
}

export function Presence({ presence }: Pick<BoardRow, 'presence'>): ReactElement {
  const word = presenceWords[presence];
  return <span className={`presence presence-${presence}`} role="img" aria-label={word} title={word} />;
}

export function Legend(): ReactElement {
  return (
    <ul className="plain-list row status-legend" aria-label="Legend">
      {(['not-started', 'working', 'stuck', 'passed'] as const).map((status) => (
        <li key={status}>
          <StatusMark status={status} />
          {statusWords[status]}
        </li>
      ))}
    </ul>
  );
}
