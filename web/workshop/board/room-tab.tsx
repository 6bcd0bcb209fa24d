import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { BoardView, Mistake } from '../../../server/contract';
import { url } from '../../api/client';
import { Badge } from '../../ui/badge';
import { InlineText } from '../../ui/inline-text';
import { duration } from '../format';
import { ActionButton } from '../instructor/action-button';
import { useWorkshopPath } from '../instructor/queries';

const mostNames = 5;

function TaskNumber({ board, task }: { board: BoardView; task: string | null }): ReactElement | undefined {
  const label = board.tasks.find(({ key }) => key === task);
  return label && <Badge title={label.title}>{label.number}</Badge>;
}

function HelpQueue({ board }: { board: BoardView }): ReactElement {
  const path = useWorkshopPath();
  return (
    <section className="side-section" aria-label="Help queue">
      <h2 className="eyebrow">Help queue</h2>
      {board.help.length === 0 && <p className="muted">Nobody is waiting.</p>}
      <ol className="plain-list side-list help-list">
        {board.help.map(({ id, name, at, message, task }) => (
          <li key={id}>
            <div className="row">
              <Link className="truncate" to={path + url`/people/${id}`}>
                <bdi>{name}</bdi>
              </Link>
              <TaskNumber board={board} task={task} />
              <span className="grow muted truncate">{duration((board.now - at) / 1000)}</span>
              <ActionButton
                run={(commands) => commands('DELETE /workshops/:id/people/:person/help', { person: id })}
              >
                Helped<span className="visually-hidden"> {name}</span>
              </ActionButton>
            </div>
            {message && <p dir="auto">{message}</p>}
          </li>
        ))}
      </ol>
    </section>
  );
}

interface RoomTabProps {
  board: BoardView;
  onFilter: (mistake: Mistake) => void;
}

function Mistakes({ board, onFilter }: RoomTabProps): ReactElement {
  const path = useWorkshopPath();
  return (
    <section className="side-section" aria-label="Grouped by mistake">
      <h2 className="eyebrow">Grouped by mistake</h2>
      {board.mistakes.length === 0 && (
        <p className="muted">Failed checks gather here, by their root cause.</p>
      )}
      <ol className="plain-list side-list">
        {board.mistakes.map((mistake) => (
          <li key={mistake.id}>
            <p className="mistake-sentence">
              <TaskNumber board={board} task={mistake.task} /> <InlineText>{mistake.sentence}</InlineText>
            </p>
            <p className="mistake-people">
              {mistake.people.slice(0, mostNames).map(({ id, name }) => (
                <Link key={id} className="truncate" to={path + url`/people/${id}?task=${mistake.task}`}>
                  <bdi>{name}</bdi>
                </Link>
              ))}
              {mistake.people.length > mostNames && (
                <button type="button" onClick={() => onFilter(mistake)}>
                  Show all {mistake.people.length}
                </button>
              )}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function RoomTab(props: RoomTabProps): ReactElement {
  return (
    <>
      <HelpQueue board={props.board} />
      <Mistakes {...props} />
    </>
  );
}
