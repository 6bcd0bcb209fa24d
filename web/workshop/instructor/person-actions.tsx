import { Check, KeyRound, Presentation, RotateCcw, UserMinus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { BoardRow, TaskLabel } from '../../../server/contract';
import { api } from '../../api/client';
import { Button } from '../../ui/button';
import { ConfirmDialog, Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import { taskName } from '../format';
import '../workshop.css';
import { PreviewDialog } from './preview-dialog';
import { useCommands, useWorkshopId, useWorkshopPath } from './queries';

export function TaskActions({ row, task }: { row: BoardRow; task: TaskLabel }): ReactElement {
  const commands = useCommands();
  const [asking, setAsking] = useState<'project' | 'reset' | 'pass'>();
  const [note, setNote] = useState('');
  const cell = row.cells[task.key];
  const close = (): void => setAsking(undefined);
  return (
    <div className="row wrap">
      <Button size="small" icon={Presentation} disabled={!cell} onClick={() => setAsking('project')}>
        Put on the projector
      </Button>
      <Button
        size="small"
        icon={Check}
        disabled={cell?.status === 'passed'}
        onClick={() => setAsking('pass')}
      >
        Pass by hand
      </Button>
      <Button size="small" icon={RotateCcw} disabled={!cell} onClick={() => setAsking('reset')}>
        Reset the task
      </Button>
      {asking === 'project' && <PreviewDialog person={row} task={task} onClose={close} />}
      {asking === 'pass' && (
        <ConfirmDialog
          title={`Pass ${taskName(task)}`}
          confirmLabel="Pass"
          onConfirm={() =>
            commands('POST /workshops/:id/people/:person/pass', {
              person: row.id,
              body: { task: task.key, note },
            })
          }
          onClose={close}
        >
          <TextField
            label="Note"
            hint="It goes in the report. They are told of the pass, but not the note. A pass cannot be taken back."
            value={note}
            onChange={(event) => setNote(event.target.value)}
            maxLength={500}
            required
            autoFocus
          />
        </ConfirmDialog>
      )}
      {asking === 'reset' && (
        <ConfirmDialog
          title={`Reset ${taskName(task)}?`}
          confirmLabel="Reset"
          onConfirm={() =>
            commands('POST /workshops/:id/people/:person/reset', { person: row.id, body: { task: task.key } })
          }
          onClose={close}
        >
          <p>
            The files, state and cloud of <bdi>{row.name}</bdi> go back to the start. They are told, and can
            undo it in History.
          </p>
        </ConfirmDialog>
      )}
    </div>
  );
}

export function PersonActions({ row }: { row: BoardRow }): ReactElement {
  const path = useWorkshopPath();
  const navigate = useNavigate();
  const [asking, setAsking] = useState<'code' | 'remove'>();
  const [code, setCode] = useState<string>();
  const id = useWorkshopId();
  const close = (): void => setAsking(undefined);
  return (
    <div className="row wrap">
      <Button size="small" icon={KeyRound} onClick={() => setAsking('code')}>
        New recovery code
      </Button>
      <Button size="small" icon={UserMinus} onClick={() => setAsking('remove')}>
        Remove
      </Button>
      {asking === 'code' && (
        <ConfirmDialog
          title="Issue a new recovery code?"
          confirmLabel="Issue a code"
          onConfirm={async () =>
            setCode(
              (await api('POST /workshops/:id/people/:person/recovery-code', { id, person: row.id })).code,
            )
          }
          onClose={close}
        >
          <p>
            The old code stops working, and <bdi>{row.name}</bdi> is signed out everywhere. Their work is
            kept.
          </p>
        </ConfirmDialog>
      )}
      {code && !asking && (
        <Dialog title="The new recovery code" onClose={() => setCode(undefined)}>
          <p>
            Give it to <bdi>{row.name}</bdi> alone. They type it on the join page, under “Use your recovery
            code”.
          </p>
          <p className="code-display">{code}</p>
        </Dialog>
      )}
      {asking === 'remove' && (
        <ConfirmDialog
          title="Remove this person?"
          confirmLabel="Remove and erase"
          danger
          onConfirm={() =>
            api('DELETE /workshops/:id/people/:person', { id, person: row.id }).then(() => navigate(path))
          }
          onClose={close}
        >
          <p>
            This signs <bdi>{row.name}</bdi> out and erases their work, for good. Close joining too, if they
            should not come back.
          </p>
        </ConfirmDialog>
      )}
    </div>
  );
}
