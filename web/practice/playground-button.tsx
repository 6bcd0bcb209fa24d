import { useMutation } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { WorkspaceView } from '../../server/contract';
import { api, url } from '../api/client';
import { Button } from '../ui/button';
import { toastError } from '../ui/toast';

/** `path` is the route that builds the playground. */
export function PlaygroundButton({ path }: { path: string }): ReactElement {
  const navigate = useNavigate();
  const open = useMutation({ mutationFn: () => api.post<WorkspaceView>(path), onError: toastError });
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
