/** Lets work that never yields, and that takes seconds, end cleanly in spite of a Ctrl-C. */
export function holdSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => undefined);
}
