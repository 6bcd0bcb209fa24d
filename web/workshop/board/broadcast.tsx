import { Megaphone, Timer, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { BoardView } from '../../../server/contract';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import { formatMoment } from '../../ui/format';
import { Countdown } from '../countdown';
import { ActionButton } from '../instructor/action-button';
import { useCommands } from '../instructor/queries';

export function TimerControl({ board: { timerEndsAt, now } }: { board: BoardView }): ReactElement {
  const commands = useCommands();
  const [asking, setAsking] = useState(false);
  const [minutes, setMinutes] = useState('10');
  return (
    <>
      <Button size="small" icon={timerEndsAt === null ? Timer : undefined} onClick={() => setAsking(true)}>
        {timerEndsAt === null ? 'Timer' : <Countdown endsAt={timerEndsAt} now={now} />}
      </Button>
      {timerEndsAt !== null && (
        <ActionButton
          variant="ghost"
          icon={X}
          aria-label="Stop the timer"
          run={(commands) => commands('DELETE /workshops/:id/timer')}
        />
      )}
      {asking && (
        <ConfirmDialog
          title="Set the timer"
          confirmLabel="Start"
          onConfirm={() =>
            commands('PUT /workshops/:id/timer', { body: { seconds: Math.round(Number(minutes) * 60) } })
          }
          onClose={() => setAsking(false)}
        >
          <TextField
            label="Minutes"
            hint="It shows on every screen. Nothing is locked when it ends."
            type="number"
            min={0.5}
            max={480}
            step="any"
            value={minutes}
            onChange={(event) => setMinutes(event.target.value)}
            onFocus={(event) => event.target.select()}
            required
            autoFocus
          />
        </ConfirmDialog>
      )}
    </>
  );
}

export function AnnounceControl({ board: { announcements } }: { board: BoardView }): ReactElement {
  const commands = useCommands();
  const [text, setText] = useState<string | null>(null);
  return (
    <>
      <Button size="small" icon={Megaphone} onClick={() => setText('')}>
        Announce
      </Button>
      {text !== null && (
        <ConfirmDialog
          title="Announce to the room"
          confirmLabel="Send"
          onConfirm={() => commands('POST /workshops/:id/announcements', { body: { text } })}
          onClose={() => setText(null)}
        >
          <TextField
            label="Announcement"
            hint="It shows on every learner’s screen, and the latest one on the projector."
            value={text}
            onChange={(event) => setText(event.target.value)}
            maxLength={500}
            required
            autoFocus
          />
          {announcements.length > 0 && (
            <>
              <ul className="plain-list side-list small" aria-label="Sent already">
                {announcements.map((sent) => (
                  <li key={sent.at}>
                    <div className="row">
                      <p className="grow">
                        <bdi>{sent.text}</bdi> <span className="muted">· sent {formatMoment(sent.at)}</span>
                      </p>
                      <ActionButton
                        run={(commands) =>
                          commands('DELETE /workshops/:id/announcements/:at', { at: sent.at })
                        }
                      >
                        Withdraw<span className="visually-hidden"> “{sent.text}”</span>
                      </ActionButton>
                    </div>
                  </li>
                ))}
              </ul>
              <ActionButton run={(commands) => commands('DELETE /workshops/:id/announcements')}>
                Take these down
              </ActionButton>
            </>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
