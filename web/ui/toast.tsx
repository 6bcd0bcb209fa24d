import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { messageOf } from '../../server/contract';
import type { Tone } from './badge';
import { IconButton } from './button';
import { Notice } from './notice';
import { Store, useStore } from './store';

const toasts = new Store<{ id: number; text: string; tone: Tone }[]>([]);
const announcement = new Store({ id: 0, text: '' });
let lastId = 0;

function dismiss(id: number): void {
  toasts.set(toasts.get().filter((shown) => shown.id !== id));
}

/** Shows a passing message, which screen readers also hear. */
export function toast(text: string, tone: Tone = 'success'): void {
  const id = ++lastId;
  toasts.set([
    ...toasts
      .get()
      .filter((shown) => shown.text !== text)
      .slice(-2),
    { id, text, tone },
  ]);
  setTimeout(() => dismiss(id), tone === 'danger' ? 12_000 : 5_000);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), 'danger');
}

/** Tells screen readers only. */
export function announce(text: string): void {
  announcement.set({ id: ++lastId, text });
}

export function Toasts(): ReactElement {
  const { id, text } = useStore(announcement);
  return (
    <>
      <div className="toasts" aria-live="polite">
        {useStore(toasts).map((shown) => (
          <Notice
            key={shown.id}
            tone={shown.tone}
            action={<IconButton icon={X} label="Dismiss" onClick={() => dismiss(shown.id)} />}
          >
            {shown.text}
          </Notice>
        ))}
      </div>
      <div className="visually-hidden" aria-live="polite" data-testid="announcer">
        <span key={id}>{text}</span>
      </div>
    </>
  );
}
