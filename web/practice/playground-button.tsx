import { useMutation } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { WorkspaceView } from '../../server/contract';
import { url } from '../api/client';
import { Button } from '../ui/button';
import { toastError } from '../ui/toast';

export function PlaygroundButton({ build }: { build: () => Promise<WorkspaceView> }): ReactElement {
  const navigate = useNavigate();
  const open = useMutation({ mutationFn: build, onError: toastError });
  return (
    <Button
      size="small"
      icon={FlaskConical}
      busy={open.isPending}
      onClick={() => open.mutate(undefined, { onSuccess: ({ id }) => void navigate(url`/playground/${id}`) })}
    >
      Open in the playground
    </Button>
  );
}
