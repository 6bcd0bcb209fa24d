import type { GraphEdge, PlanGraph } from '../contract';
import { isCreateBeforeDestroy } from './actions';
import { dependsOn } from './causes/pending';
import { cached } from './collections';
import type { Block } from './configuration';
import type { Context } from './context';
import type { PlanObject } from './objects';
import type { Origin } from './trace';

/** Where every instance of one block refers to every instance of another, only so many edges are drawn. */
const EDGES_PER_BLOCK = 1000;
const FEWEST_EDGES_PER_OBJECT = 8;

function originsOf(context: Context, object: PlanObject, block: Block): Origin[] {
  const key = block.child ? null : (object.keys.at(-1) ?? null);
  return [...block.body.fields].flatMap(([name, expression]) => {
    if (name === 'provider' || name === 'depends_on') return [];
    if (name !== 'for_each' && name !== 'count')
      return block.child ? [] : context.trace(object, block, expression);
    const origins = context.trace(object, block, expression, name === 'count' ? [] : [key]);
    return origins.map((origin) => ({ ...origin, likelyKey: key ?? undefined }));
  });
}

/** State lists indirect dependencies too. They are dropped where another entry accounts for them. */
function recordedDirectly({ objects }: Context, object: PlanObject): (readonly PlanObject[])[] {
  const blocks = object.recordedDependencies.slice(0, 50);
  const indirect = new Set(
    blocks.flatMap((block) => objects.ofBlock(block)[0]?.recordedDependencies.slice(0, 50) ?? []),
  );
  return blocks
    .filter((block) => !indirect.has(block))
    .map((block) => {
      const twins = objects.matching({ block, keys: object.keys });
      return twins.length > 0 ? twins : objects.ofBlock(block);
    });
}

export function buildGraph(
  context: Context,
  causedBy: ReadonlyMap<PlanObject, ReadonlySet<PlanObject>>,
): PlanGraph {
  const objects = context.objects.all.filter(({ resource }) => !resource.deposed);
  const explicit = new Map<Block, (readonly PlanObject[])[]>();
  const edges: GraphEdge[] = [];

  function dependenciesOf(object: PlanObject): (readonly PlanObject[])[] {
    const blocks = object.action === 'delete' ? [] : context.enclosing(object);
    const origins = blocks.flatMap((block) => originsOf(context, object, block));
    const blind = blocks.length === 0 || origins.some(({ kind }) => kind === 'hidden');
    return [
      ...origins.flatMap((origin) => (origin.kind === 'object' ? [context.instancesOf(origin)] : [])),
      ...(blind ? recordedDirectly(context, object) : []),
      ...blocks.flatMap((block) =>
        cached(explicit, block, () =>
          dependsOn(block).map(({ address }) => context.objects.ofBlock(address)),
        ),
      ),
    ];
  }

  for (const object of objects) {
    const causes = causedBy.get(object);
    const most = Math.max(
      FEWEST_EDGES_PER_OBJECT,
      EDGES_PER_BLOCK / context.objects.ofBlock(object.block).length,
    );
    const sources = new Set([...(causes ?? [])].filter(({ address }) => context.objects.at(address)));
    for (const group of dependenciesOf(object)) {
      for (const source of group.slice(0, Math.max(0, most - sources.size))) {
        if (source.action !== 'delete' || object.action === 'delete') sources.add(source);
      }
    }
    sources.delete(object);
    for (const source of sources)
      edges.push({ from: source.address, to: object.address, cascade: causes?.has(source) ?? false });
  }

  const nodes = objects.map((object) => ({
    address: object.address,
    type: object.resource.type,
    action: object.action,
    createBeforeDestroy: isCreateBeforeDestroy(object) || undefined,
    location: context.locate(object),
  }));
  return { nodes, edges };
}
