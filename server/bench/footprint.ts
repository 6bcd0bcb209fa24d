import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { ServerProcess } from '../../scripts/lib/server-process.js';
import { childrenOf, privateMemoryOf } from '../engine';
import { Database, databaseFile } from '../store';

export interface Memory {
  /** The most that the server's process has ever had resident, as the kernel records it. */
  serverBytes: number;
  /** The largest sample of that process together with the private memory of all that it had started. */
  withRunsBytes: number;
}

const sampleEveryMs = 250;

export function statusBytes(pid: number, field: 'VmHWM' | 'VmRSS'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'latin1');
  return Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(status)?.[1]) * 1024;
}

function memoryBelow(pid: number): number {
  return childrenOf(pid).reduce((sum, child) => sum + privateMemoryOf(child) + memoryBelow(child), 0);
}

export async function withMemory<Result>(
  server: ServerProcess,
  work: () => Promise<Result>,
): Promise<[Result, Memory]> {
  const pid = server.pid();
  let withRunsBytes = 0;
  const sampler = setInterval(() => {
    withRunsBytes = Math.max(withRunsBytes, statusBytes(pid, 'VmRSS') + memoryBelow(pid));
  }, sampleEveryMs);
  const result = await work().finally(() => clearInterval(sampler));
  return [result, { serverBytes: statusBytes(pid, 'VmHWM'), withRunsBytes }];
}

/** The size of the database file, as it will be once its write-ahead log has been folded in. */
export function databaseBytes({ dataDir }: ServerProcess): number {
  const database = new Database(databaseFile(dataDir));
  try {
    const size = 'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size';
    return database.get(z.object({ bytes: z.number() }), size)?.bytes ?? NaN;
  } finally {
    database.close();
  }
}
