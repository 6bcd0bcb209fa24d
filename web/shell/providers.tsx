import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { ApiError } from '../api/client';
import { ExamCourier } from '../practice/exam/exam-courier';
import { ignoreRepeatedPresses } from '../ui/repeated-presses';
import { Toasts } from '../ui/toast';

function createQueryClient(): QueryClient {
  // The server is usually on this machine, so the browser's idea of being offline says nothing about it.
  const networkMode = 'always';
  return new QueryClient({
    defaultOptions: {
      queries: {
        networkMode,
        refetchOnWindowFocus: false,
        retry: (failures, error) => failures < 2 && error instanceof ApiError && error.status === 0,
      },
      mutations: { networkMode },
    },
  });
}

export function Providers({ children }: { children: ReactNode }): ReactElement {
  const [client] = useState(createQueryClient);
  useEffect(ignoreRepeatedPresses, []);
  return (
    <QueryClientProvider client={client}>
      {children}
      <Toasts />
      <ExamCourier />
    </QueryClientProvider>
  );
}
