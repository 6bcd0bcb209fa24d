import type { PlanCounts, PlanView } from '../contract';
import { groupBy, uniqueBy } from './collections';
import { explainPlan, type ExplainOptions } from './explain';
import { matchRoots } from './fit';
import type { Plan } from './plan-json';
import type { Sources } from './source/folders';
import { code, listOf } from './words';

function explainAtItsRoot(plan: Plan, sources: Sources, options: ExplainOptions): PlanView {
  if (sources.size === 0 || options.run?.root !== undefined) return explainPlan(plan, sources, options);
  const roots = matchRoots(plan, sources);
  const [root] = roots;
  if (root !== undefined && roots.length === 1) {
    const view = explainPlan(plan, sources, { ...options, run: { ...options.run, root } });
    const note = root === '' ? [] : [`The root module is ${code(root)}.`];
    return { ...view, notes: [...(view.notes ?? []), ...note] };
  }
  const view = explainPlan(plan, undefined, options);
  const problem =
    root === undefined
      ? "No folder in the configuration declares this plan's resources"
      : `${listOf(roots.map((each) => each || '.'))} fit this plan equally well. Give only the right one, with its modules`;
  return { ...view, warnings: [...view.warnings, `The configuration was not used. ${problem}.`] };
}

function named(view: PlanView, plan: string): PlanView {
  const tag = <T>(items: T[]): T[] => items.map((item) => ({ ...item, plan }));
  const warnings = view.warnings.map((warning) => `${code(plan)}: ${warning}`);
  return { ...view, losses: tag(view.losses), changes: tag(view.changes), drift: tag(view.drift), warnings };
}

function sum(all: PlanCounts[]): PlanCounts {
  return all.reduce((total, counts) => {
    const names = Object.keys(total) as (keyof PlanCounts)[];
    return { ...total, ...Object.fromEntries(names.map((name) => [name, total[name] + counts[name]])) };
  });
}

/** Explains all the plans of one file as one view. Each finds its own root module among the sources. */
export function explainPlans(
  plans: readonly Plan[],
  sources: Sources = new Map(),
  options: ExplainOptions = {},
): PlanView {
  const [first, ...others] = plans;
  if (first && others.length === 0) return explainAtItsRoot(first, sources, options);
  const byLabel = groupBy(plans, ({ label }) => label);
  const nameOf = ({ label }: Plan, i: number): string =>
    label !== undefined && byLabel.get(label)?.length === 1 ? label : `${label ?? 'plan'} ${i + 1}`;
  const views = plans.map((plan, i) => named(explainAtItsRoot(plan, sources, options), nameOf(plan, i)));
  const all = <T>(pick: (view: PlanView) => T[] | undefined): T[] =>
    views.flatMap((view) => pick(view) ?? []);
  return {
    counts: sum(views.map(({ counts }) => counts)),
    losses: all(({ losses }) => losses),
    changes: all(({ changes }) => changes),
    drift: all(({ drift }) => drift),
    outputs: all(({ outputs }) => outputs),
    graph: {
      nodes: uniqueBy(
        all(({ graph }) => graph.nodes),
        ({ address }) => address,
      ),
      edges: uniqueBy(
        all(({ graph }) => graph.edges),
        ({ from, to }) => `${from} ${to}`,
      ),
    },
    partial: views.find(({ partial }) => partial)?.partial,
    warnings: all(({ warnings }) => warnings),
    notes: [...new Set(all(({ notes }) => notes))],
  };
}
