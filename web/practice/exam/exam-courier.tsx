import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, ApiError } from '../../api/client';
import { Store } from '../../ui/store';
import { examKey } from './exam-query';
import { discard, latestEntries, useOutbox, type Unsent } from './outbox';

const retryMs = 1500;
const retryRefusedMs = 15_000;
const giveUpMs = 20_000;

/** Why answers are not getting through, if they are not. */
export const deliveryTrouble = new Store<Error | null>(null);

/** Resolves to whether the exam still runs. The server notes what comes too late, so that is delivered too. */
async function deliver(exam: string, changes: Unsent[]): Promise<boolean> {
  const entries = latestEntries(changes.map(({ entry }) => entry));
  try {
    await api('PUT /practice/exams/:id/answers', {
      id: exam,
      body: { entries },
      signal: AbortSignal.timeout(giveUpMs),
    });
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw new ApiError('The Planlab server is not answering.', 0);
    if (error.status === 404 || error.status === 409) return false;
    throw error;
  }
}

/**
 * Sends exam answers from whichever page is open, until the server has them. A new one never waits behind a slow
 * request, since the server puts them in order.
 */
export function ExamCourier(): null {
  const client = useQueryClient();
  const outbox = useOutbox();
  useEffect(() => {
    if (outbox.length === 0) return deliveryTrouble.set(null);
    let isCurrent = true;
    async function send(exam: string): Promise<void> {
      if (!isCurrent) return;
      const changes = outbox.filter((change) => change.exam === exam);
      try {
        const isRunning = await deliver(exam, changes);
        deliveryTrouble.set(null);
        discard(changes);
        if (!isRunning) {
          for (const queryKey of [examKey(exam), ['practice', 'standing']])
            void client.invalidateQueries({ queryKey });
        }
      } catch (error) {
        if (!isCurrent || !(error instanceof ApiError)) return;
        deliveryTrouble.set(error);
        setTimeout(() => void send(exam), error.transient ? retryMs : retryRefusedMs);
      }
    }
    for (const exam of new Set(outbox.map((change) => change.exam))) void send(exam);
    return () => void (isCurrent = false);
  }, [client, outbox]);
  return null;
}
