import { code, listOf, type Plan } from '../plan';
import type { Held } from './held';

const hour = 3_600_000;

/**
 * The tls provider renews a certificate by today's date, and the plan may be months old. One that has come due since
 * is given the time that it had left then. Returns what to tell the user.
 */
export function windBackCertificates({ timestamp }: Plan, held: Held): string[] {
  const now = Date.now();
  const age = now - Date.parse(timestamp ?? '');
  const wound: string[] = [];
  for (const { address, stored, live } of held.values()) {
    const { validity_end_time: end, early_renewal_hours: early, ready_for_renewal: wasDue } = live ?? {};
    if (!stored || typeof end !== 'string' || wasDue !== false || !(age > 0)) continue;
    const due = Date.parse(end) - Number(early) * hour;
    if (!(due > now - age && due <= now)) continue;
    stored.validity_end_time = new Date(Date.parse(end) + age).toISOString();
    wound.push(address);
  }
  return wound.length > 0
    ? [
        `Since the plan was made, ${listOf(wound)} came due for renewal, so ${code('validity_end_time')} is put off by as long.`,
      ]
    : [];
}
