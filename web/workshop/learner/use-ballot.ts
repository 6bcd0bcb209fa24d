import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { isJsonObject, type RoomView } from '../../../server/contract';
import { api, ApiError } from '../../api/client';
import { readLocal, writeLocal } from '../../ui/local-storage';
import { sessionKey, useShowSession } from '../session';

const resendAfterMs = 2000;
const patienceMs = 8000;

/** A choice that the server is not known to hold. The browser keeps it, so that a reload does not hide that. */
interface Draft {
  poll: string;
  choices: number[];
  /** They have pressed Vote. */
  cast: boolean;
}

export interface Ballot {
  choices: number[];
  /** `lost` is a choice that voting closed on. */
  state: 'blank' | 'unsent' | 'sending' | 'undelivered' | 'counted' | 'lost';
  /** Why the server would not take the vote. */
  refusal: Error | null;
  choose: (choices: number[]) => void;
  cast: () => void;
  forget: () => void;
}

function readDraft(key: string): Draft | null {
  try {
    const saved: unknown = JSON.parse(readLocal(key) ?? 'null');
    if (!isJsonObject(saved) || typeof saved.poll !== 'string' || !Array.isArray(saved.choices)) return null;
    return { poll: saved.poll, choices: saved.choices.map(Number), cast: saved.cast === true };
  } catch {
    return null;
  }
}

function sameChoices(a: number[], b: number[] | null): boolean {
  return a.length === (b?.length ?? 0) && a.every((choice) => b?.includes(choice));
}

const isRefusal = (error: Error | null): boolean => error instanceof ApiError && !error.transient;

export function useBallot({ id, poll, vote }: RoomView): Ballot {
  const queries = useQueryClient();
  const showSession = useShowSession();
  const key = `ballot:${id}`;
  const [draft, setDraft] = useState(() => readDraft(key));
  const [failed, setFailed] = useState<Draft>();
  const current = draft?.poll === poll?.id ? draft : null;
  const open = poll?.phase === 'open';

  const send = useMutation({
    mutationFn: (sent: Draft) =>
      api('PUT /session/vote', {
        body: { poll: sent.poll, choices: sent.choices },
        signal: AbortSignal.timeout(patienceMs),
      }),
    onSuccess: (session, sent) => {
      showSession(session);
      setDraft((latest) => (latest === sent ? null : latest));
    },
    onError: (error, sent) => {
      if (!isRefusal(error)) return setFailed(sent);
      setDraft((latest) => (latest === sent ? { ...sent, cast: false } : latest));
      void queries.invalidateQueries({ queryKey: sessionKey });
    },
  });

  // The vote may have arrived although its reply did not.
  if (current && !send.isPending && sameChoices(current.choices, vote) && (vote || !current.cast))
    setDraft(null);
  useEffect(() => void writeLocal(key, draft && JSON.stringify(draft)), [key, draft]);

  // One at a time, so that an earlier choice cannot arrive after a later one.
  const due = open && current?.cast && !send.isPending ? current : null;
  const deliver = useEffectEvent((sent: Draft) =>
    setTimeout(() => send.mutate(sent), failed === sent ? resendAfterMs : 0),
  );
  useEffect(() => {
    const timer = due ? deliver(due) : undefined;
    return () => clearTimeout(timer);
  }, [due, send.submittedAt]);

  function stateOf(): Ballot['state'] {
    if (!draft) return vote ? 'counted' : 'blank';
    if (!current || !open) return send.isPending ? 'sending' : 'lost';
    if (!current.cast) return 'unsent';
    return failed === current ? 'undelivered' : 'sending';
  }

  const choices = current?.choices ?? vote ?? [];
  const keep = (kept: Omit<Draft, 'poll'>): void => setDraft(poll && { ...kept, poll: poll.id });
  return {
    choices,
    state: stateOf(),
    refusal: send.variables?.poll === poll?.id && isRefusal(send.error) ? send.error : null,
    choose: (chosen) => keep({ choices: chosen, cast: false }),
    cast: () => keep({ choices, cast: true }),
    forget: () => setDraft(null),
  };
}
