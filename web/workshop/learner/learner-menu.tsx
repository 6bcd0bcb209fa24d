import { useQueryClient } from '@tanstack/react-query';
import { Hand, LogOut, UserRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import type { RoomView } from '../../../server/contract';
import { api } from '../../api/client';
import { Button } from '../../ui/button';
import { ConfirmDialog, Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import { toastError } from '../../ui/toast';
import { Countdown } from '../countdown';
import { taskAddress, taskName } from '../format';
import { sessionKey, signOut, useShowSession } from '../session';
import { ExportLink } from './export-link';
import './learner.css';
import { RecoveryCode } from './recovery-code';

function HelpButton({ place }: { place: number | null }): ReactElement {
  const show = useShowSession();
  const [message, setMessage] = useState<string | null>(null);

  function press(): void {
    if (place === null) setMessage('');
    else api('DELETE /session/help').then(show, toastError);
  }

  return (
    <>
      <Button size="small" variant={place === null ? 'secondary' : 'primary'} icon={Hand} onClick={press}>
        <span className="narrow-hidden">
          {place === null
            ? 'Ask for help'
            : `${place === 1 ? 'You are next' : `No. ${place} in the queue`} · Cancel`}
        </span>
      </Button>
      {message !== null && (
        <ConfirmDialog
          title="Ask for help"
          confirmLabel="Join the queue"
          onConfirm={() => api('PUT /session/help', { body: { message } }).then(show)}
          onClose={() => setMessage(null)}
        >
          <TextField
            label="What are you stuck on? (optional)"
            hint="Only your instructor sees this. Keep working while you wait."
            value={message}
            onChange={(event) => setMessage(event.target.value)}
            maxLength={300}
            autoFocus
          />
        </ConfirmDialog>
      )}
    </>
  );
}

function AccountDialog({ room, onClose }: { room: RoomView; onClose: () => void }): ReactElement {
  return (
    <Dialog title={room.title} onClose={onClose}>
      {room.current && (
        <p>
          The room is on{' '}
          <Link to={taskAddress(room.current)} onClick={onClose}>
            {taskName(room.current)}
          </Link>
          .
        </p>
      )}
      <RecoveryCode code={room.recoveryCode} />
      <p>To carry on afterwards, export your work and import it into your own Planlab.</p>
      <div className="dialog-actions">
        <Button variant="ghost" icon={LogOut} onClick={() => void signOut().catch(toastError)}>
          Sign out
        </Button>
        <ExportLink />
      </div>
    </Dialog>
  );
}

export default function LearnerMenu({ room }: { room: RoomView }): ReactElement {
  const queries = useQueryClient();
  const [open, setOpen] = useState(false);

  function showAccount(): void {
    setOpen(true);
    // Nobody is told when the room drifts on to another task.
    void queries.invalidateQueries({ queryKey: sessionKey });
  }

  return (
    <>
      {room.timerEndsAt !== null && <Countdown endsAt={room.timerEndsAt} now={room.now} />}
      <HelpButton place={room.placeInQueue} />
      <Button size="small" variant="ghost" className="learner-name" icon={UserRound} onClick={showAccount}>
        <bdi className="truncate narrow-hidden">{room.name}</bdi>
      </Button>
      {open && <AccountDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
