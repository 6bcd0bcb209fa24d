import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ExamView } from '../../../server/contract';
import { api, ApiError } from '../../api/client';

/** `endsAt` is by this browser's clock. */
export type TimedExam = ExamView & { endsAt: number };

const refreshMs = 5000;
/** A deadline that is this far out was not put there by a slow request: the computer's clock was changed. */
const clockChangeMs = 60_000;

export function examKey(id: string): string[] {
  return ['practice', 'exam', id];
}

export function isGone(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

/**
 * The server read its clock at some moment of the request, so the deadline lies between `earliest` and `latest`.
 * The clock starts from the earliest, so that it never promises time that is not there, and is never put back.
 */
export function deadlineWithin(earliest: number, latest: number, shown?: number): number {
  return shown === undefined || earliest - shown > clockChangeMs ? earliest : Math.min(shown, latest);
}

/** Follows a running exam, which another window may answer, finish or abandon. */
export function useExam(id: string): UseQueryResult<TimedExam> {
  return useQuery({
    queryKey: examKey(id),
    async queryFn({ client }) {
      const askedAt = Date.now();
      const exam = await api('GET /practice/exams/:id', { id });
      const shown = client.getQueryData<TimedExam>(examKey(id))?.endsAt;
      return {
        ...exam,
        endsAt: deadlineWithin(askedAt + exam.remainingMs, Date.now() + exam.remainingMs, shown),
      };
    },
    refetchInterval: ({ state }) => (state.data?.result || isGone(state.error) ? false : refreshMs),
    refetchOnWindowFocus: true,
    gcTime: 0,
  });
}
