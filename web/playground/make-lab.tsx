import { Download, GraduationCap } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { describeMadeLab, type MadeLabView } from '../../server/contract';
import { api } from '../api/client';
import { Button } from '../ui/button';
import { ConfirmDialog, Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { InlineText } from '../ui/inline-text';
import { useWorkspace } from '../workbench/session/workspace-context';

function MadeLab({ lab, onClose }: { lab: MadeLabView; onClose: () => void }): ReactElement {
  return (
    <Dialog title="The lab passes verify" onClose={onClose}>
      <div className="stack">
        {describeMadeLab(lab).map((line) => (
          <p key={line}>
            <InlineText>{line}</InlineText>
          </p>
        ))}
        <p>
          Unzip it into a folder such as <code>our-labs</code>, and run{' '}
          <code>planlab serve --labs our-labs</code>.
        </p>
        <div className="dialog-actions">
          <a
            className="button button-primary"
            href={`data:application/zip;base64,${lab.zipBase64}`}
            download={`${lab.id}.zip`}
          >
            <Download aria-hidden />
            Download the lab
          </a>
        </div>
      </div>
    </Dialog>
  );
}

export function MakeLabButton(): ReactElement {
  const { session, workspace } = useWorkspace();
  const [title, setTitle] = useState<string>();
  const [lab, setLab] = useState<MadeLabView>();

  async function make(): Promise<void> {
    await session.drafts.flush();
    setLab(await api('POST /playgrounds/:id/lab', { id: session.id, body: { title: title ?? '' } }));
  }

  return (
    <>
      <Button size="small" icon={GraduationCap} onClick={() => setTitle(workspace.title)}>
        Make this a lab
      </Button>
      {title !== undefined && (
        <ConfirmDialog
          title="Make this a lab"
          confirmLabel="Make the lab"
          onConfirm={make}
          onClose={() => setTitle(undefined)}
        >
          <p>
            The lab starts at the latest plan here that loses something. If you have mended it since, your
            code is the solution; otherwise Planlab tries its own fixes. Proving the lab can take a minute.
          </p>
          <TextField
            label="Title"
            value={title}
            onChange={(event) => setTitle(event.target.value)}
            maxLength={80}
            required
            autoFocus
          />
        </ConfirmDialog>
      )}
      {lab && <MadeLab lab={lab} onClose={() => setLab(undefined)} />}
    </>
  );
}
