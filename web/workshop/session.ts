import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { SessionView } from '../../server/contract';
import { api } from '../api/client';
import { untilAnswered } from '../api/retry';
import { useStatus } from '../api/status';

export const sessionKey = ['session'];

/** Who this browser is. Undefined until that is known. */
export function useSession(): SessionView | { role: 'solo' } | undefined {
  const mode = useStatus()?.mode;
  const { data } = useQuery({
    queryKey: sessionKey,
    queryFn: ({ signal }) => api('GET /session', { signal }),
    enabled: mode === 'workshop',
    staleTime: Infinity,
    // The server says only once that the room has changed.
    ...untilAnswered,
  });
  return mode === 'solo' ? { role: 'solo' } : data;
}

function isOlder(session: SessionView, than: SessionView): boolean {
  return session.role === 'learner' && than.role === 'learner' && session.room.now < than.room.now;
}

/** Shows the session that an action was answered with, unless a later one has overtaken it. */
export function useShowSession(): (session: SessionView) => void {
  const queries = useQueryClient();
  return (session) =>
    void queries.setQueryData<SessionView>(sessionKey, (shown) =>
      shown && isOlder(session, shown) ? shown : session,
    );
}

/** Loads a new page, since the socket and the cached answers belong to whoever was signed in. */
export async function signOut(): Promise<void> {
  await api('DELETE /session');
  location.assign('/join');
}
