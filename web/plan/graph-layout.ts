import dagre from '@dagrejs/dagre';
import { formatAddress, groupBy, parseAddress } from '../../server/plan';
import type { ShownGraph, ShownNode } from './graph-model';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PlacedNode extends Box {
  node: ShownNode;
  /** Leaves in a grid share a frame, and one edge to it stands for an edge to each. */
  frame?: string;
}

const NODE_HEIGHT = 50;
const GAP = 22;
/** The widths of a character of a node's text, and of the badge beside its name, in pixels. */
const CHARACTER = 7.3;
const BADGE = 84;
const WIDEST_NODE = 640;
/** A column of more leaves than this is wrapped into a grid. */
const TALLEST_COLUMN = 6;
const FRAME_PADDING = 12;

/** A node's two lines: its type, and then its name with the modules around it. */
export function labelOf({ address, members, type }: ShownNode): {
  type: string;
  name: string;
  module: string;
} {
  const segments = parseAddress(address).map((segment) =>
    members.length > 1 ? { name: segment.name } : segment,
  );
  const own = formatAddress(segments.slice(-1));
  const prefix = own.startsWith('data.') ? `data.${type}` : type;
  const name = own.slice(prefix.length + 1) + (members.length > 1 ? ` × ${members.length}` : '');
  return { type: prefix, name, module: formatAddress(segments.slice(0, -1)) };
}

function sizeOf(node: ShownNode): Pick<Box, 'width' | 'height'> {
  const { type, name, module } = labelOf(node);
  const badge = node.action === 'no-op' ? 0 : BADGE;
  const widest = Math.max(Math.max(type.length, module.length) * CHARACTER, name.length * CHARACTER + badge);
  return {
    width: Math.min(WIDEST_NODE, Math.ceil(widest) + 24),
    height: NODE_HEIGHT + (module ? 15 : 0),
  };
}

export function boundsOf(boxes: readonly Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

function moved(nodes: readonly PlacedNode[], x: number, y: number): PlacedNode[] {
  return nodes.map((node) => ({ ...node, x: node.x + x, y: node.y + y }));
}

/** The box around a grid's nodes. */
export function frameOf(nodes: readonly PlacedNode[]): Box {
  const { x, y, width, height } = boundsOf(nodes);
  const padding = nodes.length > 1 ? FRAME_PADDING : 0;
  return { x: x - padding, y: y - padding, width: width + 2 * padding, height: height + 2 * padding };
}

function grid(nodes: readonly ShownNode[]): PlacedNode[] {
  const sizes = nodes.map(sizeOf);
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const rows = Math.ceil(Math.sqrt(nodes.length * 1.5));
  const frame = nodes.length > 1 ? `frame of ${nodes[0]?.address}` : undefined;
  return nodes.map((node, i) => {
    const [x, y] = [Math.floor(i / rows) * (width + GAP / 2), (i % rows) * (height + GAP / 2)];
    return { node, frame, x, y, width, height };
  });
}

/** Lays out one connected part from left to right. Many leaves with the same parents take up one grid. */
function layOutPart({ nodes, edges }: ShownGraph): PlacedNode[] {
  const [parents, children] = [groupBy(edges, ({ to }) => to), groupBy(edges, ({ from }) => from)];
  const siblings = groupBy(nodes, ({ address }) =>
    children.has(address)
      ? address
      : JSON.stringify(
          parents
            .get(address)
            ?.map(({ from, cascade }) => `${from} ${cascade}`)
            .sort() ?? [],
        ),
  );
  const units = [...siblings.values()]
    .flatMap((group) => (group.length > TALLEST_COLUMN ? [group] : group.map((node) => [node])))
    .map(grid);
  const unitOf = new Map(
    units.flatMap((unit, i) => unit.map(({ node }) => [node.address, String(i)] as const)),
  );
  const graph = new dagre.graphlib.Graph().setGraph({ rankdir: 'LR', nodesep: 12, edgesep: 6, ranksep: 36 });
  units.forEach((unit, i) => graph.setNode(String(i), frameOf(unit)));
  for (const { from, to, cascade } of edges)
    graph.setEdge(unitOf.get(from) ?? '', unitOf.get(to) ?? '', { weight: cascade ? 4 : 1 });
  dagre.layout(graph);
  const placed = units.flatMap((unit, i) => {
    const { x, y } = graph.node(String(i)) as Box;
    const { width, height } = boundsOf(unit);
    return moved(unit, x - width / 2, y - height / 2);
  });
  const { x, y } = boundsOf(placed);
  return moved(placed, -x, -y);
}

function connectedParts({ nodes, edges }: ShownGraph): ShownGraph[] {
  const neighbours = groupBy(
    edges.flatMap(({ from, to }) => [[from, to] as const, [to, from] as const]),
    ([from]) => from,
  );
  const partOf = new Map<string, string>();
  for (const { address } of nodes) {
    const queue = [address];
    for (const next of queue) {
      if (partOf.has(next)) continue;
      partOf.set(next, address);
      queue.push(...(neighbours.get(next) ?? []).map(([, to]) => to));
    }
  }
  const edgesOf = groupBy(edges, ({ from }) => partOf.get(from));
  return [...groupBy(nodes, ({ address }) => partOf.get(address))].map(([part, members]) => ({
    nodes: members,
    edges: edgesOf.get(part) ?? [],
  }));
}

/** Separate parts are packed in rows, those with losses first, so that the picture is wide like its panel. */
export function layOut(graph: ShownGraph): PlacedNode[] {
  const losses = ({ nodes }: ShownGraph): number => nodes.filter(({ loss }) => loss).length;
  const parts = connectedParts(graph)
    .sort((a, b) => losses(b) - losses(a) || b.nodes.length - a.nodes.length)
    .map((part) => (part.nodes.length > 1 ? layOutPart(part) : grid(part.nodes)))
    .map((nodes) => ({ nodes, ...boundsOf(nodes) }));
  const area = parts.reduce((sum, { width, height }) => sum + (width + GAP) * (height + GAP), 0);
  const rowWidth = Math.max(760, Math.sqrt(area * 2.6), ...parts.map(({ width }) => width));
  const corner = { x: 0, y: 0, bottom: 0 };
  return parts.flatMap(({ nodes, width, height }) => {
    if (corner.x + width > rowWidth) Object.assign(corner, { x: 0, y: corner.bottom + GAP + FRAME_PADDING });
    const placed = moved(nodes, corner.x, corner.y);
    corner.x += width + GAP + FRAME_PADDING;
    corner.bottom = Math.max(corner.bottom, corner.y + height);
    return placed;
  });
}
