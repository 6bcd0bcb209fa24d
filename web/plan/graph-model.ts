import type { GraphEdge, GraphNode, Loss, PlanView } from '../../server/contract';
import { blockAddress, groupBy, parseAddress, uniqueBy } from '../../server/plan';

export type GraphScope = 'cascade' | 'changes' | 'all';

/** One object, or several instances of a block that share a fate. */
export interface ShownNode extends GraphNode {
  members: string[];
  /** A chain starts here. */
  isRoot: boolean;
  loss?: Loss;
}

export interface ShownGraph {
  nodes: ShownNode[];
  edges: GraphEdge[];
}

/** Up to this many nodes are readable side by side. */
export const FEW_NODES = 16;
const FEWEST_FOLDED = 3;

export function defaultScope({ graph, losses, changes }: PlanView): GraphScope {
  if (graph.nodes.length <= FEW_NODES / 2 || changes.length === 0) return 'all';
  return losses.length > 0 ? 'cascade' : 'changes';
}

function inScope({ graph: { nodes, edges }, losses }: PlanView, scope: GraphScope): GraphNode[] {
  if (scope === 'all') return nodes;
  const cascade = new Set([
    ...losses.map(({ address }) => address),
    ...edges.flatMap((edge) => (edge.cascade ? [edge.from, edge.to] : [])),
  ]);
  return nodes.filter(
    ({ address, action }) => cascade.has(address) || (scope === 'changes' && action !== 'no-op'),
  );
}

/** Narrows the graph to a scope and, if `fold` is on and it is large, draws like instances as one node. */
export function shownGraph(view: PlanView, scope: GraphScope, fold: boolean): ShownGraph {
  const roots = new Set(view.losses.map(({ root }) => root.address));
  const losses = new Map(view.losses.map((loss) => [loss.address, loss]));
  const kept = inScope(view, scope);
  const blockOf = (node: GraphNode): string => blockAddress(parseAddress(node.address));
  const alike = groupBy(kept, (node) => `${blockOf(node)} ${node.action} ${roots.has(node.address)}`);
  const shownAs = new Map<string, string>();
  const nodes = [...alike.values()]
    .flatMap((group) =>
      fold && kept.length > FEW_NODES && group.length >= FEWEST_FOLDED
        ? [group]
        : group.map((node) => [node]),
    )
    .flatMap((group) => {
      const [first] = group;
      if (!first) return [];
      const members = group.map(({ address }) => address);
      for (const member of members) shownAs.set(member, first.address);
      return { ...first, members, isRoot: roots.has(first.address), loss: losses.get(first.address) };
    });
  const edges = view.graph.edges
    .flatMap(({ from, to, cascade }) => {
      const [source, target] = [shownAs.get(from), shownAs.get(to)];
      return source && target && source !== target ? { from: source, to: target, cascade } : [];
    })
    .sort((a, b) => Number(b.cascade) - Number(a.cascade));
  return { nodes, edges: uniqueBy(edges, ({ from, to }) => `${from}\n${to}`) };
}

/** The address of a single object, or the block's with a count. */
export function nameOf({ address, members }: ShownNode): string {
  return members.length > 1 ? `${blockAddress(parseAddress(address))} × ${members.length}` : address;
}
