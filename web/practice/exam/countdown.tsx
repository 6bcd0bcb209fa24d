import { Timer } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { plural } from '../../ui/format';
import { announce } from '../../ui/toast';
import { formatClock } from '../format';

const warningMinutes = [10, 5, 1];
const urgentMs = 5 * 60_000;

interface CountdownProps {
  /** By this browser's clock. It only shows the time: the server decides when it is up. */
  endsAt: number;
  /** Called every second from then on. */
  onExpired: () => void;
}

export function Countdown({ endsAt, onExpired }: CountdownProps): ReactElement {
  const [now, setNow] = useState(Date.now);
  const left = Math.max(0, endsAt - now);
  const tick = useEffectEvent(() => {
    setNow(Date.now());
    if (endsAt <= Date.now()) onExpired();
  });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    // On the exam's own seconds, so that 0:01 never shows once time is up.
    function wait(): void {
      timer = setTimeout(
        () => {
          tick();
          wait();
        },
        Math.max(0, endsAt - Date.now()) % 1000 || 1000,
      );
    }
    wait();
    return () => clearTimeout(timer);
  }, [endsAt]);

  const minutes = Math.ceil(left / 60_000);
  useEffect(() => {
    if (warningMinutes.includes(minutes)) announce(`${plural(minutes, 'minute')} left.`);
  }, [minutes]);

  return (
    <span
      role="timer"
      aria-label="Time left"
      className={`exam-clock tone-${left < urgentMs ? 'danger' : 'neutral'}`}
    >
      <Timer aria-hidden />
      {formatClock(left)}
    </span>
  );
}
