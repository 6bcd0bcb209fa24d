const epoch = Date.UTC(2026, 0, 5, 9);
const hour = 3_600_000;

/** The sandbox's own clock, in RFC 3339. It moves on an hour with each run that creates something. */
export function timeAt(serial: number): string {
  return new Date(epoch + serial * hour).toISOString().replace('.000', '');
}
