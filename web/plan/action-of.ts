import type { GraphNode } from '../../server/contract';
import type { BadgeAction } from '../ui/action-badge';

export function badgeActionOf({
  action,
  createBeforeDestroy,
}: Pick<GraphNode, 'action' | 'createBeforeDestroy'>): BadgeAction {
  return createBeforeDestroy ? 'replace-create-first' : action;
}
