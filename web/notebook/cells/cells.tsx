import type { ReactElement } from 'react';
import type { CellView, TaskState } from '../../../server/contract';
import { Markdown } from '../../ui/markdown';
import type { TaskIds } from '../lab-queries';
import { ChoiceCell } from './choice-cell';
import { EventCell } from './event-cell';
import { RunCell } from './run-cell';
import { TaskCell } from './task-cell';

export function Cells({
  cells,
  ...task
}: {
  cells: CellView[];
  ids: TaskIds;
  state: TaskState;
}): ReactElement[] {
  return cells.map((cell, index) => {
    const key = cell.kind === 'prose' ? index : `${cell.kind}:${cell.id}`;
    switch (cell.kind) {
      case 'prose': {
        const prose = <Markdown key={key}>{cell.markdown}</Markdown>;
        const before = cells[index - 1];
        if (before?.kind !== 'predict' || task.state.answers[before.id]) return prose;
        // The text after a prediction often gives its answer away.
        return (
          <details key={key} className="cell-details">
            <summary>Read on without predicting</summary>
            {prose}
          </details>
        );
      }
      case 'run':
        return <RunCell key={key} cell={cell} {...task} />;
      case 'predict':
      case 'question':
        return <ChoiceCell key={key} cell={cell} {...task} />;
      case 'event':
        return <EventCell key={key} cell={cell} {...task} />;
      case 'task':
        return <TaskCell key={key} cell={cell} {...task} />;
    }
  });
}
