import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import type { NextAction, PracticeView } from '../../server/contract';
import { api, url } from '../api/client';
import { useServerEvent } from '../api/use-server-event';
import { toastError } from '../ui/toast';

/** Fetches again when an author edits the questions. Every key starts with `practice`. */
export function usePracticeQuery<Data>(key: string[], queryFn: () => Promise<Data>): UseQueryResult<Data> {
  const client = useQueryClient();
  const queryKey = ['practice', ...key];
  useServerEvent('labs-changed', () => void client.invalidateQueries({ queryKey }));
  // A page must not open on old data: it chooses its first question from what it is given.
  return useQuery({ queryKey, queryFn, gcTime: 0 });
}

export function useStanding(): UseQueryResult<PracticeView> {
  return usePracticeQuery(['standing'], () => api('GET /practice'));
}

async function destinationOf(action: NextAction | { kind: 'new-exam' }): Promise<string> {
  switch (action.kind) {
    case 'round':
      return url`/practice/rounds/${(await api('POST /practice/rounds', { body: { topic: action.topic } })).id}`;
    case 'new-exam':
      return url`/practice/exams/${(await api('POST /practice/exams')).id}`;
    case 'exam':
      return action.id ? url`/practice/exams/${action.id}` : '/practice/exams';
    case 'quiz':
      return url`/practice/quizzes/${action.id}`;
    case 'lab':
      return url`/labs/${action.id}`;
  }
}

export type Beginning = Parameters<typeof destinationOf>[0];

/** Starts something, and goes to it. */
export function useBegin(): UseMutationResult<string, unknown, Beginning> {
  const navigate = useNavigate();
  return useMutation({ mutationFn: destinationOf, onSuccess: (to) => navigate(to), onError: toastError });
}
