import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { Person, TaskLabel } from '../../../server/contract';
import { api } from '../../api/client';
import { ConfirmDialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import '../projector/projector.css';
import { AttemptScreen } from '../projector/screens';
import './instructor.css';
import { useCommands, useWorkshopId } from './queries';

interface PreviewDialogProps {
  person: Person;
  task: TaskLabel;
  onClose: () => void;
}

export function PreviewDialog({ person, task, onClose }: PreviewDialogProps): ReactElement {
  const commands = useCommands();
  const id = useWorkshopId();
  const [hide, setHide] = useState('');
  const preview = useQuery({
    queryKey: ['preview', id, person.id, task.key, hide],
    queryFn: () =>
      api('POST /workshops/:id/people/:person/preview', {
        id,
        person: person.id,
        body: { task: task.key, hide },
      }),
    placeholderData: keepPreviousData,
    refetchOnReconnect: false,
    gcTime: 0,
  });

  async function project(): Promise<void> {
    if (!preview.data || preview.isFetching) throw new Error('Wait for the preview, and look it over first.');
    await commands('POST /workshops/:id/people/:person/project', {
      person: person.id,
      body: { task: task.key, preview: preview.data.id },
    });
    toast('It is on the projector, as you saw it.');
  }

  return (
    <ConfirmDialog
      title="Preview: what the room will see"
      confirmLabel="Show the room"
      wide
      onConfirm={project}
      onClose={onClose}
    >
      <div className="attempt-preview">
        <Loaded query={preview}>{({ attempt }) => <AttemptScreen attempt={attempt} />}</Loaded>
      </div>
      <TextField
        label="Also hide"
        hint="The name that they joined with is masked. Add a nickname, another spelling or anything else that gives them away, with commas between."
        value={hide}
        onChange={(event) => setHide(event.target.value)}
        maxLength={200}
        dir="auto"
      />
    </ConfirmDialog>
  );
}
