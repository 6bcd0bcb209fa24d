import type { ReactElement } from 'react';
import { groupBy } from '../../server/plan';
import { ActionBadge } from '../ui/action-badge';
import { Badge } from '../ui/badge';
import { badgeActionOf } from './action-of';
import { nameOf, type ShownGraph, type ShownNode } from './graph-model';
import { Paged } from './paged';
import { SourceLink, type Reveal } from './source-link';

function rank({ isRoot, loss, action }: ShownNode): number {
  if (isRoot) return 0;
  return loss ? loss.chain.length : action === 'no-op' ? 200 : 100;
}

/** The same graph as text: each object, what happens to it, and what it depends on. */
export function GraphTable({
  graph,
  found,
  onReveal,
}: {
  graph: ShownGraph;
  found?: ReadonlySet<ShownNode>;
  onReveal?: Reveal;
}): ReactElement {
  const names = new Map(graph.nodes.map((node) => [node.address, nameOf(node)]));
  const incoming = groupBy(graph.edges, ({ to }) => to);
  return (
    <div className="graph-table" tabIndex={0}>
      <Paged items={[...(found ?? graph.nodes)].sort((a, b) => rank(a) - rank(b))} first={200}>
        {(shown) => (
          <table className="table">
            <caption className="visually-hidden">Dependency graph as text</caption>
            <thead>
              <tr>
                <th scope="col">Object</th>
                <th scope="col">Action</th>
                <th scope="col">Depends on</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((node) => (
                <tr key={node.address}>
                  <th scope="row">
                    <span className="plan-address mono">{nameOf(node)}</span>{' '}
                    {node.isRoot && <Badge tone="replace">root cause</Badge>}{' '}
                    <SourceLink location={node.location} onReveal={onReveal} />
                  </th>
                  <td>
                    <ActionBadge action={badgeActionOf(node)} />
                  </td>
                  <td>
                    {incoming.get(node.address)?.map(({ from, cascade }) => (
                      <div key={from}>
                        <code>{names.get(from)}</code> {cascade && <Badge tone="replace">cascade</Badge>}
                      </div>
                    )) ?? <span className="muted">nothing shown here</span>}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Paged>
    </div>
  );
}
