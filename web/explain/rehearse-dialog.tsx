import { useMutation } from '@tanstack/react-query';
import { FolderOpen } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { messageOf } from '../../server/contract';
import { api, url } from '../api/client';
import { useStatus } from '../api/status';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Switch, TextField } from '../ui/field';
import { plural } from '../ui/format';
import type { NamedFile } from '../ui/named-files';
import { Notice } from '../ui/notice';
import { rehearsalRequestInWorker } from './explain-in-worker';
import { RehearsalResult } from './rehearsal-result';

interface RehearseDialogProps {
  /** The plans that are being explained, or a state file. */
  originals: NamedFile[];
  files: NamedFile[];
  onAddConfiguration: () => void;
  onClose: () => void;
}

/** The verdict is at the top of the dialog, and must stay in view. */
function focusInPlace(button: HTMLButtonElement | null): void {
  button?.focus({ preventScroll: true });
}

export function RehearseDialog({
  originals,
  files,
  onAddConfiguration,
  onClose,
}: RehearseDialogProps): ReactElement {
  const navigate = useNavigate();
  const isWorkshop = useStatus()?.mode === 'workshop';
  const [keepSecrets, setKeepSecrets] = useState(false);
  const [workspace, setWorkspace] = useState('');
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const { mutate, data, error, isPending } = useMutation({
    async mutationFn(original: File) {
      const { signal } = (running.current = new AbortController());
      const choice = { original, files, keepSecrets, workspace: workspace.trim() || undefined };
      return api('POST /rehearsals', { body: await rehearsalRequestInWorker(choice), signal });
    },
  });
  const [original, another] = originals;

  if (data) {
    return (
      <Dialog title="The rehearsal is ready" onClose={onClose} wide>
        <div className="stack rehearsal">
          <RehearsalResult report={data.report} />
          <div className="dialog-actions">
            <Button onClick={onClose}>Close</Button>
            <Button
              variant="primary"
              ref={focusInPlace}
              onClick={() => void navigate(url`/playground/${data.playground}`)}
            >
              Open the playground
            </Button>
          </div>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title="Rehearse this" onClose={onClose} wide>
      <form
        className="stack rehearsal"
        onSubmit={(event) => {
          event.preventDefault();
          if (original && !isPending) mutate(original[1]);
        }}
      >
        <p>
          A rehearsal is a playground with your code, your state and a sandbox cloud to match. There you can
          plan, apply, rewind and try fixes. Nothing reaches your backend or your cloud.
        </p>
        {another && <Notice tone="danger">Several plans are open. Choose one of them to rehearse.</Notice>}
        {files.length === 0 && (
          <Notice
            action={
              <Button icon={FolderOpen} onClick={onAddConfiguration}>
                Choose its folder
              </Button>
            }
          >
            A rehearsal needs the configuration: the root module, or the repository if its modules are
            elsewhere.
          </Notice>
        )}
        <Notice tone="warning">
          <strong>Plans and states hold secrets.</strong> Rehearsing sends <code>{original?.[0]}</code> and{' '}
          {files.length > 0 ? `up to ${plural(files.length, 'file')} of its folder` : 'its folder'} to the
          Planlab server, which stores them{isWorkshop && ' where your instructor can read them'}.{' '}
          {keepSecrets
            ? 'Sensitive values will be sent and stored in clear text.'
            : 'Values that are marked sensitive are first replaced with random ones, in this browser. A secret that is not marked may be sent as it is.'}
        </Notice>
        <Switch
          label="Keep the real sensitive values"
          checked={keepSecrets}
          onChange={setKeepSecrets}
          disabled={isPending}
        />
        <TextField
          label="Terraform workspace (optional)"
          hint="Only for code that reads terraform.workspace. Without it, Planlab infers the name."
          value={workspace}
          disabled={isPending}
          onChange={(event) => setWorkspace(event.target.value)}
        />
        {error && (
          <Notice tone="danger" role="alert">
            <div className="explain-error">{messageOf(error)}</div>
          </Notice>
        )}
        <div className="dialog-actions">
          <span className="muted small grow" role="status">
            {isPending && 'Building the sandbox, and planning in it…'}
          </span>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            type="submit"
            variant="primary"
            busy={isPending}
            disabled={files.length === 0 || another !== undefined}
          >
            Send and rehearse
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
