import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { ConfirmDialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import { plural } from '../../ui/format';
import { toast } from '../../ui/toast';
import { ExportLink } from './export-link';

export default function TransferDialog({ onClose }: { onClose: () => void }): ReactElement {
  const queries = useQueryClient();
  const [file, setFile] = useState<File>();

  async function send(): Promise<void> {
    if (!file) throw new Error('Choose the zip that you exported.');
    // Windows gives a zip another type.
    const zip = file.slice(0, file.size, 'application/zip');
    const imported = await api('POST /progress/import', { body: zip });
    await queries.invalidateQueries();
    const tasks = `${plural(imported.tasks, 'task')} (${imported.passed} passed)`;
    toast(`Imported ${tasks} and ${plural(imported.playgrounds, 'playground')}.`);
  }

  return (
    <ConfirmDialog title="Import or export progress" confirmLabel="Import" onConfirm={send} onClose={onClose}>
      <TextField
        type="file"
        accept=".zip"
        label="An export from a workshop or another Planlab"
        hint="Your passes here stand. Work on the same tasks stays in their History."
        onChange={(event) => setFile(event.target.files?.[0])}
      />
      <ExportLink />
    </ConfirmDialog>
  );
}
