import { fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import type { PlanView } from '../../server/contract';
import { renderPage } from '../testing/render';
import { layOut } from './graph-layout';
import { nameOf, shownGraph } from './graph-model';
import { GraphPanel } from './graph-panel';
import { exampleView, NAMESPACE, TOPIC } from './testing/example-view';

test('opens on the cascade, and a node leads to its line', () => {
  const view = exampleView();
  const onReveal = vi.fn();
  renderPage(<GraphPanel view={view} onReveal={onReveal} />);
  expect(screen.getByRole('button', { name: 'Cascade' })).toHaveAttribute('aria-pressed', 'true');
  expect(screen.getByTitle(NAMESPACE)).toHaveTextContent(/root cause.*update/);
  expect(screen.queryByTitle('azurerm_key_vault.shop')).toBeNull();
  fireEvent.click(screen.getByTitle(TOPIC));
  expect(onReveal).toHaveBeenCalledWith(view.graph.nodes.find(({ address }) => address === TOPIC)!.location);
});

test('has a text equivalent with every object, its action and its dependencies', async () => {
  const view = exampleView();
  const { user } = renderPage(<GraphPanel view={view} />);
  await user.click(screen.getByRole('button', { name: 'Everything' }));
  await user.click(screen.getByRole('switch', { name: 'As text' }));
  const [, first, ...rest] = screen.getAllByRole('row');
  expect(rest).toHaveLength(view.graph.nodes.length - 1);
  expect(first).toHaveTextContent(`${NAMESPACE} root cause`);
  expect(rest.find((row) => row.textContent.startsWith(`${TOPIC} `))).toHaveTextContent(
    /replace.*data\.azurerm_servicebus_namespace\.this cascade/,
  );
});

function hubWith(addresses: string[]): PlanView {
  const nodes = ['a.hub', ...addresses].map((address) => ({ address, type: 'a', action: 'update' as const }));
  const edges = addresses.map((to) => ({ from: 'a.hub', to, cascade: false }));
  return { ...exampleView(), losses: [], graph: { nodes, edges } };
}

test('folds 200 instances of a block into one node', () => {
  const view = hubWith(Array.from({ length: 200 }, (_, i) => `a.leaf[${i}]`));
  const { nodes, edges } = shownGraph(view, 'all', true);
  expect(nodes.map(nameOf)).toEqual(['a.hub', 'a.leaf × 200']);
  expect(edges).toHaveLength(1);
});

test('lays out 200 separate blocks with no overlap, and not as one tall column', () => {
  const placed = layOut(
    shownGraph(hubWith(Array.from({ length: 200 }, (_, i) => `a.leaf_${i}`)), 'all', true),
  );
  const overlapping = placed.filter((a) =>
    placed.some(
      (b) =>
        a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
    ),
  );
  expect(placed).toHaveLength(201);
  expect(overlapping).toEqual([]);
  expect(Math.max(...placed.map(({ y }) => y))).toBeLessThan(Math.max(...placed.map(({ x }) => x)));
});
