import { useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../ui/button';

interface LiveSelectProps {
  label: string;
  value: string;
  onChoose: (value: string) => void;
  children: ReactNode;
}

/**
 * A list whose choice reaches the whole room. A browser changes a closed list's value at each arrow, page
 * key or letter, so a value that was reached in that way waits for Enter or the button.
 */
export function LiveSelect({ label, value, onChoose, children }: LiveSelectProps): ReactElement {
  const [browsed, setBrowsed] = useState<string>();
  const byKey = useRef(false);
  const list = useRef<HTMLSelectElement>(null);
  const waiting = browsed !== undefined && browsed !== value;

  function choose(chosen: string): void {
    setBrowsed(undefined);
    onChoose(chosen);
    list.current?.focus();
  }

  function press(event: KeyboardEvent): void {
    // Enter and Space belong to the opened list, where a choice is deliberate.
    byKey.current = event.key !== 'Enter' && event.key !== ' ';
    if (event.key === 'Escape') setBrowsed(undefined);
    if (event.key !== 'Enter' || !waiting) return;
    event.preventDefault();
    choose(browsed);
  }

  return (
    <span
      className="row"
      onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || setBrowsed(undefined)}
    >
      <select
        ref={list}
        className="input"
        aria-label={label}
        value={browsed ?? value}
        onKeyDown={press}
        onPointerDown={() => (byKey.current = false)}
        onChange={({ target }) => (byKey.current ? setBrowsed(target.value) : choose(target.value))}
      >
        {children}
      </select>
      {waiting && (
        <Button
          size="small"
          variant="primary"
          // Safari gives a pressed button no focus, so the list would lose its choice first.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => choose(browsed)}
        >
          Set<span className="visually-hidden">: {label}</span>
        </Button>
      )}
    </span>
  );
}
