import { ApiError } from './client';

/** The server has answered, and would say the same again. */
export function isRefusal(error: Error | null): boolean {
  return error instanceof ApiError && !error.transient;
}

/** Options for a query or a mutation that must outlast an outage, however long. */
export const untilAnswered = {
  retry: (_failures: number, error: Error): boolean => error instanceof ApiError && error.transient,
  retryDelay: (failures: number): number => Math.min(500 * 2 ** failures, 3000),
};
