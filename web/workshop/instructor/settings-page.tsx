import { ChevronLeft, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import type { BoardView, TaskLabel, WorkshopContents } from '../../../server/contract';
import { api } from '../../api/client';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/dialog';
import { Page } from '../../ui/page';
import { LoadedPage } from '../../ui/states';
import { people, taskName } from '../format';
import { ContentsForm } from './contents-form';
import { useCommands, useLive, useWorkshopPath } from './queries';

/** What else changes if only these labs stay. */
function consequences({ tasks, limit, poll, rows }: BoardView, labs: string[]): string[] {
  const leaving = (key: string | null): TaskLabel | undefined =>
    tasks.find((task) => task.key === key && !labs.includes(task.lab));
  const paced = leaving(limit);
  const moved = rows.filter(({ at }) => leaving(at)).length;
  const newPace =
    labs.length > 0
      ? 'It moves back to the nearest task before that, or else to the first task.'
      : 'With no lab left, there will be no pace.';
  return [
    paced && `The pace is up to ${taskName(paced)}. ${newPace}`,
    poll &&
      leaving(poll.task) &&
      `The poll ends${poll.phase === 'revealed' ? '' : ', and its votes are discarded'}.`,
    moved > 0 && `${people(moved)} will be told, and moved to where the room is. Their work is kept.`,
  ].filter((sentence) => typeof sentence === 'string');
}

function Settings({ board }: { board: BoardView }): ReactElement {
  const path = useWorkshopPath();
  const commands = useCommands();
  const navigate = useNavigate();
  const [deleting, setDeleting] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Record<'contents' | 'basedOn', WorkshopContents>>();
  const saved = { title: board.title, labs: board.labs, quizzes: board.quizzes };

  async function save(contents: WorkshopContents, basedOn: WorkshopContents): Promise<void> {
    await commands('PATCH /workshops/:id', { body: { ...contents, basedOn } });
    await navigate(path);
  }

  async function submit(contents: WorkshopContents): Promise<void> {
    if (consequences(board, contents.labs).length > 0) setUnconfirmed({ contents, basedOn: saved });
    else await save(contents, saved);
  }

  return (
    <Page
      title="Workshop settings"
      lead="Taking a lab away hides it, and keeps people’s work on it."
      actions={
        <>
          <Link className="button" to={path}>
            <ChevronLeft aria-hidden />
            Back to the board
          </Link>
          <Button icon={Trash2} onClick={() => setDeleting(true)}>
            Delete the workshop
          </Button>
        </>
      }
    >
      <ContentsForm saved={saved} submitLabel="Save" onSubmit={submit} />
      {unconfirmed && (
        <ConfirmDialog
          title="Take away a lab that is in use?"
          confirmLabel="Take it away"
          onConfirm={() => save(unconfirmed.contents, unconfirmed.basedOn)}
          onClose={() => setUnconfirmed(undefined)}
        >
          {consequences(board, unconfirmed.contents.labs).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </ConfirmDialog>
      )}
      {deleting && (
        <ConfirmDialog
          title={`Delete “${board.title}”?`}
          confirmLabel="Delete everything"
          danger
          onConfirm={() => api('DELETE /workshops/:id', { id: board.id }).then(() => navigate('/workshops'))}
          onClose={() => setDeleting(false)}
        >
          <p>
            This erases the names, files, answers and results of {people(board.people)}, and cannot be undone.
            Download <Link to={`${path}/report`}>the report</Link> first, and let people export their work.
          </p>
        </ConfirmDialog>
      )}
    </Page>
  );
}

export function SettingsPage(): ReactElement {
  return (
    <LoadedPage query={useLive('GET /workshops/:id')}>{(board) => <Settings board={board} />}</LoadedPage>
  );
}
