import type { AttributeDiff, ChangeView, Cloud, Contents, PlanView } from '../contract';
import { countChanges, isCreateBeforeDestroy, isLoss } from './actions';
import { formatPath } from './address';
import { Chains } from './causes/chains';
import { groupBy } from './collections';
import { Context } from './context';
import { doubtsAbout } from './doubts';
import { buildGraph } from './graph';
import { holdsData } from './holds-data';
import type { PlanObject } from './objects';
import type { Change, Plan } from './plan-json';
import type { Sources } from './source/folders';
import { childOf, differencesOf, type Difference } from './values';
import type { Invocation } from './variables';

export interface ExplainOptions {
  /** False leaves the graph empty, which saves tracing every argument of every object. */
  graph?: boolean;
  /** The objects as they stand, to say what data each loss would take with it. */
  cloud?: Pick<Cloud, 'objects'>;
  run?: Invocation;
}

const LONGEST_VALUE = 1000;

function diffOf({ secrets }: Context, difference: Difference, forcesReplacement: boolean): AttributeDiff {
  const { path, unknown } = difference;
  return { path: formatPath(path), ...secrets.show(difference, LONGEST_VALUE), forcesReplacement, unknown };
}

function changeOf(context: Context, object: PlanObject): ChangeView {
  const forcing = new Set(object.forcing);
  const differences = object.action === 'forget' ? [] : object.differences;
  return {
    address: object.address,
    type: object.resource.type,
    action: object.action,
    createBeforeDestroy: isCreateBeforeDestroy(object) || undefined,
    previousAddress: object.resource.previous_address,
    importing: object.change.importing ? true : undefined,
    deposed: object.resource.deposed,
    diffs: differences.map((difference) => diffOf(context, difference, forcing.has(difference))),
    location: context.locate(object),
  };
}

function outputsOf(context: Context): AttributeDiff[] {
  return Object.entries(context.plan.output_changes).flatMap(([name, change]) => {
    const sides = ['before', 'after', 'after_unknown', 'before_sensitive', 'after_sensitive'] as const;
    const named: Omit<Change, 'actions'> = Object.fromEntries(
      sides.map((side) => [side, { [name]: change[side] ?? null }]),
    );
    return differencesOf(named).map((difference) => diffOf(context, difference, false));
  });
}

function contentsFinder(cloud: ExplainOptions['cloud']): (object: PlanObject) => Contents | undefined {
  const byId = groupBy(cloud?.objects ?? [], ({ type, id }) => JSON.stringify([type, id]));
  return ({ resource, change }) => {
    const contents = byId.get(JSON.stringify([resource.type, childOf(change.before, 'id')]))?.[0]?.contents;
    const held = contents?.filter(({ count }) => count > 0);
    return held?.length ? held : undefined;
  };
}

/** What a plan would do, and why each object that it would replace or delete is lost. */
export function explainPlan(
  plan: Plan,
  sources: Sources = new Map(),
  options: ExplainOptions = {},
): PlanView {
  const context = new Context(plan, sources, options.run ?? {});
  const { all, drifted } = context.objects;
  const chains = new Chains(context);
  const contentsOf = contentsFinder(options.cloud);
  const losses = all
    .filter(({ resource }) => isLoss(resource))
    .map((object) => ({
      ...chains.explain(object),
      contents: contentsOf(object),
      holdsData: holdsData(object.resource.type) || undefined,
      createBeforeDestroy: isCreateBeforeDestroy(object) || undefined,
    }));
  return {
    counts: { ...countChanges(plan), ...plan.text?.stated },
    losses,
    changes: all.filter(({ action }) => action !== 'no-op').map((object) => changeOf(context, object)),
    drift: drifted
      .map((object) => changeOf(context, object))
      .filter(({ action, diffs }) => action === 'delete' || diffs.length > 0),
    outputs: outputsOf(context),
    graph: options.graph === false ? { nodes: [], edges: [] } : buildGraph(context, chains.causedBy),
    ...doubtsAbout(plan),
  };
}
