import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button, IconButton } from './button';
import { ErrorNotice } from './notice';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, wide = false, children }: DialogProps): ReactElement {
  // Radix returns the focus only to a trigger of its own, and these dialogs have none.
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" onClick={onClose} />
        <Radix.Content
          className={wide ? 'dialog dialog-wide' : 'dialog'}
          aria-describedby={undefined}
          // The overlay's click closes it instead: only a click tells whether it is half of a double one.
          onPointerDownOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
        >
          <div className="row">
            <Radix.Title className="grow">{title}</Radix.Title>
            <IconButton icon={X} label="Close" onClick={onClose} />
          </div>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmDialogProps extends DialogProps {
  confirmLabel: string;
  danger?: boolean;
  /** The dialog closes when this resolves, and shows the error if it throws. */
  onConfirm: () => unknown;
}

/** A question or a small form, with Cancel and one action. */
export function ConfirmDialog({
  confirmLabel,
  danger = false,
  onConfirm,
  children,
  ...dialog
}: ConfirmDialogProps): ReactElement {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();

  async function confirm(): Promise<void> {
    setBusy(true);
    try {
      await onConfirm();
      dialog.onClose();
    } catch (failure) {
      setError(failure);
    } finally {
      setBusy(false);
    }
  }

  return (
    <Dialog {...dialog}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void confirm();
        }}
      >
        {children}
        <ErrorNotice error={error} />
        <div className="dialog-actions">
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={busy}>
            {confirmLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
