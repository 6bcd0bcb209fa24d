import type { Loss, PlanView } from '../contract';
import { listOf } from './words';

/** One address may be in several plans of a log, and allowing it in one must not allow it in all. */
function nameOf({ plan, address }: Loss): string {
  return plan === undefined ? address : `${plan}:${address}`;
}

/** Marks the losses that are intended. Names match whole, so that nothing is allowed by accident. */
export function allowLosses(view: PlanView, names: readonly string[]): PlanView {
  const allowed = new Set(names);
  const lost = new Set(view.losses.map(nameOf));
  const idle = [...allowed].filter((name) => !lost.has(name));
  const notes = idle.length > 0 ? [`Allowed, but not lost in this plan: ${listOf(idle, 10)}.`] : [];
  return {
    ...view,
    losses: view.losses.map((loss) => (allowed.has(nameOf(loss)) ? { ...loss, allowed: true } : loss)),
    notes: [...(view.notes ?? []), ...notes],
  };
}
