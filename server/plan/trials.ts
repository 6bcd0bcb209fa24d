import type { Fix, FixTrials, Loss, PlanView, TriedFix } from '../contract';
import { describeTotals } from './doubts';
import { code, listOf } from './words';

// What a real plan on a copy showed about a fix. Whoever has a workspace runs those plans.

export const GOAL_LABELS: Record<NonNullable<Fix['goal']>, string> = {
  'take-back': 'Takes the change back',
  'get-through': 'Keeps the change',
};

export function canBeMade({ edits, commands, flags }: Fix): boolean {
  return Boolean(edits ?? commands ?? flags);
}

/** A move gives an object another address, so it is known by the one that it has in state. */
export function lossKey({ previousAddress, address, deposed }: Loss): string {
  return `${previousAddress ?? address}${deposed ? ` ${deposed}` : ''}`;
}

function fates(losses: readonly Loss[], verbs: Record<Loss['action'], string>): string {
  return (['replace', 'delete'] as const)
    .flatMap((action) => {
      const addresses = losses.filter((loss) => loss.action === action).map(({ address }) => address);
      return addresses.length > 0 ? `${verbs[action]} ${listOf(addresses)}` : [];
    })
    .join(' and ');
}

/** Judges a fix by what the plan lost before it, and the plan after it. */
export function compareLosses(
  before: readonly Loss[],
  after: Pick<PlanView, 'losses' | 'counts'> | { error: string },
): Pick<TriedFix, 'outcome' | 'saves' | 'result'> {
  if ('error' in after)
    return { outcome: 'fails', saves: [], result: `Terraform stops with ${code(after.error)}.` };
  const [old, left] = [new Set(before.map(lossKey)), new Set(after.losses.map(lossKey))];
  const added = after.losses.filter((loss) => !old.has(lossKey(loss)));
  const verbs = { replace: 'replaces', delete: 'destroys' };
  if (added.length > 0)
    return { outcome: 'adds-loss', saves: [], result: `It adds a loss: it ${fates(added, verbs)}.` };
  const saves = before.filter((loss) => !left.has(lossKey(loss))).map(({ address }) => address);
  if (saves.length === 0) return { outcome: 'no-effect', saves, result: 'It saves nothing.' };
  const rest = left.size > 0 ? `but still ${fates(after.losses, verbs)}` : 'and nothing else is lost';
  const result = `It saves ${listOf(saves)}, ${rest}. The plan is then ${describeTotals(after.counts)}.`;
  return { outcome: 'helps', saves, result };
}

/** Whether the trials started from a plan that loses what this one does. */
export function trialsFit({ losses }: PlanView, { lost }: FixTrials): boolean {
  return String(losses.map(lossKey).sort()) === String(lost);
}

/** Those that save most come first, and untried ones last. Otherwise the explainer's order stands. */
export function rankFixes(fixes: readonly Fix[]): Fix[] {
  return fixes.toSorted((a, b) => (b.trial?.saves ?? 0) - (a.trial?.saves ?? 0));
}

/** The same view, with each tried fix's result, and without the fixes that did not help. */
export function withTrials(view: PlanView, trials: FixTrials): PlanView {
  if (!trialsFit(view, trials)) return view;
  const byId = new Map(trials.fixes.map((tried) => [tried.id, tried]));
  function judged(fix: Fix): Fix[] {
    const tried = byId.get(fix.id);
    if (!tried) return [fix];
    const { title, cost, outcome, saves, result } = tried;
    // The trial needed a second edit too, so the first alone is not what was seen to work.
    const grown = title !== fix.title && { edits: undefined, commands: undefined };
    return outcome === 'helps'
      ? [{ ...fix, ...grown, title, cost, trial: { saves: saves.length, result } }]
      : [];
  }
  const losses = view.losses.map((loss) => ({ ...loss, fixes: rankFixes(loss.fixes.flatMap(judged)) }));
  const dropped = trials.fixes
    .filter(({ outcome }) => outcome !== 'helps')
    .map(({ title, result }) => `Tried and dropped: ${title}. ${result}`);
  return { ...view, losses, notes: [...(view.notes ?? []), ...new Set(dropped)] };
}
