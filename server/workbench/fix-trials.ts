import { type Fix, type FixTrials, type Loss, type PlanView, type TriedFix, UserError } from '../contract';
import type { Engine, RunOptions } from '../engine';
import { canBeMade, compareLosses, groupLosses, lossKey, uniqueBy } from '../plan';
import { diffFiles } from './diff';
import { makeFix, type Setup } from './make-fix';
import { explain } from './plans';
import { tryOnCopy } from './trial';

/** Each costs a plan. */
const mostTrials = 12;

/** `steps` is the fix and, if it saved nothing alone, the one that completed it. */
export type Trial = TriedFix & { steps: Fix[] };

export interface Trials extends FixTrials {
  fixes: Trial[];
}

interface Planned {
  setup: Setup;
  view?: PlanView;
  error?: string;
}

/** Every cause's first fix, then every cause's second, so that the limit starves none. */
function candidatesFor(losses: readonly Loss[]): Fix[] {
  const placed = groupLosses(losses).flatMap(({ fixes }) =>
    fixes.filter(canBeMade).map((fix, place) => ({ fix, place })),
  );
  const fixes = placed.sort((a, b) => a.place - b.place).map(({ fix }) => fix);
  return uniqueBy(fixes, ({ id }) => id).slice(0, mostTrials);
}

function errorIn(output: string): string {
  return /Error: (.{1,200})/.exec(output)?.[1] ?? 'an error';
}

/** Makes fixes on copies of one workspace, and plans each. */
class Bench {
  constructor(
    private readonly engine: Engine,
    private readonly options: RunOptions,
  ) {}

  async plan(setup: Setup): Promise<Planned> {
    const { snapshot, command } = setup;
    const { outcome, exitCode, planJson, output } = await tryOnCopy(
      this.engine,
      snapshot,
      command,
      this.options,
    );
    if (outcome !== 'exited') throw new UserError('A trial plan did not finish. Try again.', 'conflict');
    return {
      setup,
      view: planJson ? await explain(planJson, snapshot, { graph: false, line: command }) : undefined,
      error: exitCode === 0 ? undefined : errorIn(output),
    };
  }

  private async planWith(fix: Fix, setup: Setup): Promise<Planned> {
    const made = await makeFix(this.engine, setup, fix, this.options);
    return 'refusal' in made ? { setup, error: errorIn(made.refusal) } : this.plan(made);
  }

  async try(fix: Fix, start: Planned): Promise<Trial[]> {
    const losses = start.view?.losses ?? [];
    const after = await this.planWith(fix, start.setup);
    // Whatever stopped the first plan may have stopped this one, which then says nothing about the fix.
    if (start.error && after.error) return [];
    const alone = trialOf([fix], start, after);
    if (alone?.outcome !== 'no-effect') return alone ? [alone] : [];

    // A move can uncover a changed argument that the destroy had hidden.
    const causes = new Set(losses.map(({ cause }) => cause));
    const second = after.view?.losses
      .filter(({ cause }) => !causes.has(cause))
      .flatMap(({ fixes }) => fixes)
      .find(({ edits, goal }) => edits && goal === 'take-back');
    const both = second && trialOf([fix, second], start, await this.planWith(second, after.setup));
    return [both?.outcome === 'helps' ? both : alone];
  }
}

/** `state mv` leaves no trace in a plan, as a `moved` block does. */
function knownAsBefore(loss: Loss, steps: Fix[]): Loss {
  const [, , from = '', to] =
    steps
      .flatMap(({ commands = [] }) => commands)
      .find(
        ([, verb, , target]) =>
          verb === 'mv' && ['.', '['].some((next) => `${loss.address}.`.startsWith(`${target}${next}`)),
      ) ?? [];
  return to ? { ...loss, previousAddress: from + loss.address.slice(to.length) } : loss;
}

function trialOf(steps: [Fix, ...Fix[]], start: Planned, { setup, view, error }: Planned): Trial | undefined {
  const [{ id, title, cost }, second] = steps;
  const files = diffFiles(start.setup.snapshot.files, setup.snapshot.files).filter(({ path }) =>
    steps.some(({ edits }) => edits?.some(({ file }) => file === path)),
  );
  if (files.some(({ opaque }) => opaque)) return undefined;
  return {
    id,
    title: second ? `${title}, and ${second.title.replace(/^./, (letter) => letter.toLowerCase())}` : title,
    cost: second ? `${cost} ${second.cost}` : cost,
    ...compareLosses(
      start.view?.losses ?? [],
      error || !view
        ? { error: error ?? 'no plan' }
        : { ...view, losses: view.losses.map((loss) => knownAsBefore(loss, steps)) },
    ),
    files,
    applies:
      files.length > 0 ||
      setup.snapshot.record !== start.setup.snapshot.record ||
      steps.some((step) => step.commands),
    steps,
  };
}

/**
 * Plans a copy, then tries each of the explainer's fixes on a copy of its own. With `expected`, nothing is
 * tried unless the first plan loses just those objects.
 */
export async function tryFixes(
  engine: Engine,
  setup: Setup,
  options: RunOptions,
  expected?: readonly Loss[],
): Promise<Trials> {
  const bench = new Bench(engine, options);
  const start = await bench.plan(setup);
  const losses = start.view?.losses ?? [];
  const lost = losses.map(lossKey).sort();
  const fixes: Trial[] = [];
  if (!expected || String(expected.map(lossKey).sort()) === String(lost)) {
    for (const fix of candidatesFor(losses)) fixes.push(...(await bench.try(fix, start)));
  }
  return { lost, fixes: fixes.sort((a, b) => b.saves.length - a.saves.length) };
}
