import { basisOf, guessedArgument } from '../cloud';
import type { PlanBasis, PlanView } from '../contract';
import { contextOf, packsServing, providersShown, type Snapshot } from '../engine';

const tiers = ['unconfirmed', 'generated', 'modelled'];

/** What the sandbox's part of a plan rests on, the least certain first. */
export async function planBases(
  { changes }: PlanView,
  snapshot: Snapshot,
  root = contextOf(snapshot).root,
): Promise<PlanBasis[]> {
  const served = await providersShown(snapshot.files, root, snapshot.cloud);
  const bases = new Map<string, PlanBasis>();
  for (const { type, action, diffs } of changes.filter((change) => change.action !== 'read')) {
    const packs = packsServing(served, 'resource', type);
    const [pack] = packs;
    const basis = pack && basisOf(pack, type);
    if (!pack || !basis) continue;
    const key = JSON.stringify(basis);
    const { types, guessed } = bases.get(key) ?? { types: [], guessed: [] };
    // In a replacement, the arguments that do not force it decide nothing.
    const deciding = diffs.filter((diff) => action === 'update' || diff.forcesReplacement);
    const names = deciding.flatMap(({ path }) =>
      packs.flatMap((one) => guessedArgument(one, type, path) ?? []),
    );
    bases.set(key, {
      ...basis,
      types: [...new Set([...types, type])],
      guessed: [...new Set([...guessed, ...names.map((name) => `${type}.${name}`)])],
    });
  }
  return [...bases.values()].sort((a, b) => tiers.indexOf(a.tier) - tiers.indexOf(b.tier));
}
