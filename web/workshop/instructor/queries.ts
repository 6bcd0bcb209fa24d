import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useParams } from 'react-router';
import type { WorkshopChange } from '../../../server/contract';
import { api, url } from '../../api/client';
import { useServerEvent } from '../../api/use-server-event';
import { toastError } from '../../ui/toast';

/** Times and idleness move on with no event to say so. */
const refreshEveryMs = 15_000;
const retryEveryMs = 2000;

/** The address of the workshop on this page, which is the same in the browser and below /api. */
export function useWorkshopPath(): string {
  return url`/workshops/${useParams().workshop ?? ''}`;
}

/** Something below the workshop's address, kept up to date. */
export function useLive<Data>(part = ''): UseQueryResult<Data> {
  const { workshop } = useParams();
  const path = useWorkshopPath() + part;
  const query = useQuery({
    queryKey: ['workshops', path],
    queryFn: () => api.get<Data>(path),
    refetchInterval: ({ state }) => (state.status === 'error' ? retryEveryMs : refreshEveryMs),
  });
  // Cancelling a fetch for each event could leave a busy room's board for ever waiting, so they take turns.
  async function refresh(): Promise<void> {
    if (query.isFetching) await query.refetch({ cancelRefetch: false });
    await query.refetch({ cancelRefetch: false });
  }
  useServerEvent('board-changed', (event) => event.workshop === workshop && void refresh());
  useServerEvent('connect', () => void refresh());
  return query;
}

export interface Commands {
  post: <Reply = void>(part: string, body?: object) => Promise<Reply>;
  put: (part: string, body: object) => Promise<void>;
  delete: (part: string) => Promise<void>;
  change: (change: WorkshopChange) => Promise<void>;
}

/** Each resolves once the page shows what it did. */
export function useCommands(): Commands {
  const path = useWorkshopPath();
  const queries = useQueryClient();
  async function shown<Reply>(request: Promise<Reply>): Promise<Reply> {
    const reply = await request;
    await queries.invalidateQueries({ queryKey: ['workshops'] });
    return reply;
  }
  return {
    post: (part, body) => shown(api.post(path + part, body)),
    put: (part, body) => shown(api.put(path + part, body)),
    delete: (part) => shown(api.delete(path + part)),
    change: (change) => shown(api.patch(path, change)),
  };
}

/** For a control that acts at once, and has nowhere to show an error. */
export function useAction(): UseMutationResult<unknown, Error, (commands: Commands) => Promise<unknown>> {
  const commands = useCommands();
  return useMutation({
    mutationFn: (action: (commands: Commands) => Promise<unknown>) => action(commands),
    onError: (error) => toastError(error),
  });
}
