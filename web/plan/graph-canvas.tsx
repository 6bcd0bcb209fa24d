import {
  Handle,
  MarkerType,
  MiniMap,
  Panel,
  Position,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  type Edge,
  type Node,
  type NodeProps,
} from '@xyflow/react';
import '@xyflow/react/base.css';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { groupBy, uniqueBy } from '../../server/plan';
import { ActionBadge, actionStyles } from '../ui/action-badge';
import { IconButton } from '../ui/button';
import { badgeActionOf } from './action-of';
import { boundsOf, frameOf, labelOf, layOut, type Box, type PlacedNode } from './graph-layout';
import { FEW_NODES, nameOf, type ShownGraph, type ShownNode } from './graph-model';

type ObjectNode = Node<{
  placed: PlacedNode;
  chosen: boolean;
  dimmed: boolean;
  onChoose: (node: ShownNode) => void;
}>;

/** Smaller than this, text is under 11 px, so a large graph opens on its first cause instead of whole. */
const READABLE_ZOOM = 0.92;
const MARGIN = 18;

function isOutOfView(node: Element): boolean {
  const view = node.closest('.graph-canvas')?.getBoundingClientRect();
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return !view || left < view.left || right > view.right || top < view.top || bottom > view.bottom;
}

function ObjectBox({ data: { placed, chosen, dimmed, onChoose } }: NodeProps<ObjectNode>): ReactElement {
  const flow = useReactFlow();
  const { node, x, y, width, height } = placed;
  const action = badgeActionOf(node);
  const { type, name, module } = labelOf(node);
  return (
    <>
      <Handle type="target" position={Position.Left} isConnectable={false} />
      <button
        type="button"
        className={`graph-node tone-${actionStyles[action].tone}`}
        data-dimmed={dimmed}
        aria-pressed={chosen}
        title={nameOf(node)}
        onClick={() => onChoose(node)}
        onFocus={({ currentTarget }) => {
          if (currentTarget.matches(':focus-visible') && isOutOfView(currentTarget))
            void flow.setCenter(x + width / 2, y + height / 2, { zoom: 1 });
        }}
      >
        {node.isRoot && <span className="graph-root">root cause </span>}
        {module && <span className="graph-node-type mono truncate">{module}</span>}
        <span className="graph-node-type mono truncate">{type}</span>
        <span className="row">
          <strong className="mono truncate grow">{name}</strong>
          {action !== 'no-op' && <ActionBadge action={action} />}
        </span>
      </button>
      <Handle type="source" position={Position.Right} isConnectable={false} />
    </>
  );
}

function Frame(): ReactElement {
  return (
    <div className="graph-frame">
      <Handle type="target" position={Position.Left} isConnectable={false} />
    </div>
  );
}

const nodeTypes = { object: ObjectBox, frame: Frame };

function placement({ x, y, width, height }: Box): Pick<Node, 'position' | 'width' | 'height' | 'measured'> {
  return { position: { x, y }, width, height, measured: { width, height } };
}

function edgesOf({ edges }: ShownGraph, placed: PlacedNode[], chosen: ShownNode | undefined): Edge[] {
  const frames = new Map(placed.map(({ node, frame }) => [node.address, frame]));
  const targetOf = (address: string): string => frames.get(address) ?? address;
  // The cascade is drawn last, on top.
  const drawn = uniqueBy(edges, ({ from, to }) => `${from}\n${targetOf(to)}`).reverse();
  return drawn.map(({ from, to, cascade }) => {
    const near = chosen && (chosen.address === from || targetOf(chosen.address) === targetOf(to));
    const color = `var(--${cascade ? 'replace' : near ? 'accent' : 'border-strong'})`;
    return {
      id: JSON.stringify([from, to]),
      source: from,
      target: targetOf(to),
      className: cascade ? 'graph-cascade' : undefined,
      style: {
        stroke: color,
        strokeWidth: cascade ? 2.25 : near ? 1.5 : 1,
        strokeDasharray: cascade ? undefined : '4 3',
      },
      markerEnd: {
        type: MarkerType.ArrowClosed,
        color,
        markerUnits: 'userSpaceOnUse',
        width: 22,
        height: 22,
      },
      domAttributes: { 'aria-hidden': true },
    };
  });
}

interface CanvasProps {
  graph: ShownGraph;
  chosen?: ShownNode;
  /** The nodes that a search found, if there is one. */
  found?: ReadonlySet<ShownNode>;
  onChoose: (node: ShownNode | undefined) => void;
}

function Canvas({ graph, chosen, found, onChoose }: CanvasProps): ReactElement {
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const placed = useMemo(() => layOut(graph), [graph]);

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const hits = placed.filter(({ node }) => found?.has(node));
    const wanted = hits.length > 0 ? hits : placed;
    const start = wanted.find(({ node }) => node.isRoot) ?? wanted[0];
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      const all = boundsOf(wanted);
      const fit = Math.min(1, (width - 2 * MARGIN) / all.width, (height - 2 * MARGIN) / all.height);
      const zoom = Math.max(fit, READABLE_ZOOM);
      // Centred where it fits. Otherwise as near to `focus` as it gets without showing empty space.
      const offset = (room: number, from: number, size: number, focus: number): number =>
        size * zoom <= room - MARGIN
          ? (room - size * zoom) / 2 - from * zoom
          : Math.min(MARGIN - from * zoom, Math.max(room - MARGIN - (from + size) * zoom, focus));
      const x = offset(width, all.x, all.width, MARGIN - (start?.x ?? 0) * zoom);
      void flow.setViewport({
        x,
        y: offset(height, all.y, all.height, height / 2 - (start?.y ?? 0) * zoom),
        zoom,
      });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [flow, placed, found]);

  const nodes: Node[] = [
    ...[...groupBy(placed, (each) => each.frame)].flatMap(([id, members]) =>
      id === undefined ? [] : { id, type: 'frame', data: {}, ...placement(frameOf(members)) },
    ),
    ...placed.map((each): ObjectNode => {
      const { node } = each;
      const data = { placed: each, chosen: node === chosen, dimmed: found?.has(node) === false, onChoose };
      const className = `tone-${actionStyles[node.action].tone}`;
      return { id: node.address, type: 'object', className, data, ...placement(each) };
    }),
  ];

  return (
    <div className="graph-canvas" ref={frame}>
      <ReactFlow
        nodes={nodes}
        edges={edgesOf(graph, placed, chosen)}
        nodeTypes={nodeTypes}
        minZoom={0.05}
        maxZoom={1.75}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        deleteKeyCode={null}
        panActivationKeyCode={null}
        panOnScroll
        onPaneClick={() => onChoose(undefined)}
        aria-label="Dependency graph"
      >
        <Panel position="top-right" className="graph-zoom">
          <IconButton
            size="small"
            repeatable
            icon={ZoomIn}
            label="Zoom in"
            onClick={() => void flow.zoomIn()}
          />
          <IconButton
            size="small"
            repeatable
            icon={ZoomOut}
            label="Zoom out"
            onClick={() => void flow.zoomOut()}
          />
          <IconButton
            size="small"
            icon={Maximize}
            label="Fit the whole graph"
            onClick={() => void flow.fitBounds(boundsOf(placed))}
          />
        </Panel>
        {placed.length > FEW_NODES && (
          <MiniMap
            pannable
            style={{ width: 130, height: 80 }}
            nodeClassName={({ className }) => className ?? ''}
            nodeColor={({ type }) => (type === 'frame' ? 'transparent' : 'var(--tone)')}
          />
        )}
      </ReactFlow>
    </div>
  );
}

export function GraphCanvas(props: CanvasProps): ReactElement {
  return (
    <ReactFlowProvider>
      <Canvas {...props} />
    </ReactFlowProvider>
  );
}
