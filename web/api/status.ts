import { useQuery } from '@tanstack/react-query';
import type { StatusView } from '../../server/contract';
import { api } from './client';
import { untilAnswered } from './retry';

export function useStatus(): StatusView | undefined {
  return useQuery({
    queryKey: ['status'],
    queryFn: () => api('GET /status'),
    staleTime: Infinity,
    ...untilAnswered,
  }).data;
}
