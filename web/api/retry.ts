import { ApiError } from './client';

/** Options for a query or a mutation that must outlast an outage, however long. */
export const untilAnswered = {
  retry: (_failures: number, error: Error): boolean => error instanceof ApiError && error.transient,
  retryDelay: (failures: number): number => Math.min(500 * 2 ** failures, 3000),
};
