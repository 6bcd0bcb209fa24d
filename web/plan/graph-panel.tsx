import { Workflow } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { PlanView } from '../../server/contract';
import { Switch } from '../ui/field';
import { InlineText } from '../ui/inline-text';
import { Notice } from '../ui/notice';
import { EmptyState } from '../ui/states';
import { GraphCanvas } from './graph-canvas';
import { defaultScope, FEW_NODES, nameOf, shownGraph, type GraphScope, type ShownNode } from './graph-model';
import { GraphTable } from './graph-table';
import './graph.css';
import './plan.css';
import { SourceLink, type Reveal } from './source-link';

const SCOPES: [GraphScope, string][] = [
  ['cascade', 'Cascade'],
  ['changes', 'Changes'],
  ['all', 'Everything'],
];
/** Beyond these, laying out would hold up the page for seconds. */
const MOST_DRAWN = { nodes: 400, edges: 1200 };

/** Fills its parent. Load it lazily: the drawing libraries are large. */
export function GraphPanel({ view, onReveal }: { view: PlanView; onReveal?: Reveal }): ReactElement {
  const [picked, setPicked] = useState<GraphScope>();
  const [fold, setFold] = useState(true);
  const [asText, setAsText] = useState(false);
  const [search, setSearch] = useState('');
  const [chosenAddress, setChosenAddress] = useState<string>();
  const scope = picked ?? defaultScope(view);
  const graph = useMemo(() => shownGraph(view, scope, fold), [view, scope, fold]);
  const large = view.graph.nodes.length > FEW_NODES;
  const query = large ? search.trim().toLowerCase() : '';
  const found = useMemo(
    () =>
      query
        ? new Set(
            graph.nodes.filter(({ members }) =>
              members.some((member) => member.toLowerCase().includes(query)),
            ),
          )
        : undefined,
    [graph, query],
  );
  const chosen = graph.nodes.find(({ address }) => address === chosenAddress);
  const tooLarge = graph.nodes.length > MOST_DRAWN.nodes || graph.edges.length > MOST_DRAWN.edges;

  function choose(node: ShownNode | undefined): void {
    setChosenAddress(node?.address);
    if (node?.location) onReveal?.(node.location);
  }

  function body(): ReactElement {
    if (graph.nodes.length === 0) {
      const titles = {
        cascade: 'Nothing is replaced or destroyed',
        changes: 'Nothing changes',
        all: 'There are no resources',
      };
      return <EmptyState icon={Workflow} title={titles[scope]} />;
    }
    if (!asText && !tooLarge)
      return <GraphCanvas graph={graph} chosen={chosen} found={found} onChoose={choose} />;
    return (
      <>
        {!asText && (
          <Notice>There is too much to draw, so it is listed instead. A narrower view may fit.</Notice>
        )}
        <GraphTable graph={graph} found={found} onReveal={onReveal} />
      </>
    );
  }

  return (
    <div className="graph-panel">
      <div className="graph-bar row wrap">
        <div className="graph-scopes" role="group" aria-label="Objects to show">
          {SCOPES.map(([id, label]) => (
            <button key={id} type="button" aria-pressed={id === scope} onClick={() => setPicked(id)}>
              {label}
            </button>
          ))}
        </div>
        <span className="muted grow" role="status">
          {found
            ? `${found.size} found`
            : `${graph.nodes.reduce((sum, { members }) => sum + members.length, 0)} of ${view.graph.nodes.length} objects`}
        </span>
        {large && (
          <>
            <input
              type="search"
              className="input plan-search"
              aria-label="Find an object"
              placeholder="Find an object"
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />
            <Switch label="Fold instances" checked={fold} onChange={setFold} />
          </>
        )}
        <Switch label="As text" checked={asText} onChange={setAsText} />
      </div>
      <div className="graph-body">
        {body()}
        {chosen && !asText && (
          <p className="graph-detail" tabIndex={0}>
            <InlineText>{chosen.loss?.summary ?? `\`${nameOf(chosen)}\``}</InlineText>{' '}
            <SourceLink location={chosen.location} onReveal={onReveal} />
          </p>
        )}
      </div>
    </div>
  );
}
