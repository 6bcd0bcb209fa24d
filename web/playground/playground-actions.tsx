import { useQueryClient } from '@tanstack/react-query';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api } from '../api/client';
import { IconButton } from '../ui/button';
import { ConfirmDialog } from '../ui/dialog';
import { TextField } from '../ui/field';

interface Playground {
  id: string;
  title: string;
}

export function RenameButton({ id, title }: Playground): ReactElement {
  const queries = useQueryClient();
  const [typed, setTyped] = useState<string>();

  async function rename(): Promise<void> {
    await api('PATCH /playgrounds/:id', { id, body: { title: typed ?? title } });
    await Promise.all(
      [['playgrounds'], ['workspace', id]].map((queryKey) => queries.invalidateQueries({ queryKey })),
    );
  }

  return (
    <>
      <IconButton icon={Pencil} label={`Rename ${title}`} onClick={() => setTyped(title)} />
      {typed !== undefined && (
        <ConfirmDialog
          title="Rename the playground"
          confirmLabel="Rename"
          onConfirm={rename}
          onClose={() => setTyped(undefined)}
        >
          <TextField
            label="Name"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            maxLength={80}
            required
            autoFocus
          />
        </ConfirmDialog>
      )}
    </>
  );
}

export function DeleteButton({ id, title }: Playground): ReactElement {
  const queries = useQueryClient();
  const [asking, setAsking] = useState(false);

  async function remove(): Promise<void> {
    await api('DELETE /playgrounds/:id', { id });
    await queries.invalidateQueries({ queryKey: ['playgrounds'] });
  }

  return (
    <>
      <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          title={`Delete ${title}?`}
          confirmLabel="Delete"
          danger
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>Its files, its cloud and its history are deleted for good.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
