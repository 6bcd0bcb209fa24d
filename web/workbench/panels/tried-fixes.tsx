import { useMutation, useQuery } from '@tanstack/react-query';
import { Undo2, Wrench } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { HistoryEntry, PlanSource, WorkspacePlan } from '../../../server/contract';
import { canBeMade, trialsFit, withTrials } from '../../../server/plan';
import type { FixBench } from '../../plan/fix-list';
import { Button } from '../../ui/button';
import { FoldedDiffs } from '../../ui/folded-diffs';
import { InlineText } from '../../ui/inline-text';
import { Notice } from '../../ui/notice';
import { announce, toastError } from '../../ui/toast';
import { isGenerated } from '../files/tree-rows';
import { useWorkspace, useWorkspaceQuery } from '../session/workspace-context';

/** The plan's view with what real plans showed about its fixes, and the means to apply one. */
export function useTriedFixes(
  plan: WorkspacePlan,
  source: PlanSource,
  isCurrent: boolean,
): { view: WorkspacePlan['explained']; bench?: FixBench } {
  const { session, workspace, readOnly } = useWorkspace();
  const { explained } = plan;
  const enabled = isCurrent && !readOnly && explained.losses.some(({ fixes }) => fixes.some(canBeMade));
  const query = { plan: source };
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['fixes', session.id, workspace.revision, source, plan.command],
    queryFn: ({ signal }) => session.api('POST /workspaces/:id/fix-trials', { query, signal }),
    staleTime: Infinity,
    enabled,
  });
  const apply = useMutation({
    mutationFn: (fix: string) =>
      session.change(() => session.api('POST /workspaces/:id/fixes/:fix', { fix, query })),
    onSuccess: () => announce('The fix is applied.'),
    onError: toastError,
  });
  const trials = enabled && data && trialsFit(explained, data) ? data : undefined;
  const view = useMemo(() => (trials ? withTrials(explained, trials) : explained), [explained, trials]);
  const bench = {
    tried: trials?.fixes ?? [],
    trying: isFetching,
    error,
    retry: () => void refetch(),
    applying: apply.isPending,
    apply: apply.mutate,
  };
  return { view, bench: enabled ? bench : undefined };
}

function Applied({ entry }: { entry: HistoryEntry }): ReactElement {
  const { session } = useWorkspace();
  const detail = useQuery({
    queryKey: ['history-entry', session.id, entry],
    queryFn: () => session.api('GET /workspaces/:id/history/:entry', { entry: entry.id }),
  });
  const undo = useMutation({
    mutationFn: () =>
      session.change(() =>
        session.api('POST /workspaces/:id/rewind', { body: { entry: entry.id, to: 'before' } }),
      ),
    onSuccess: () => announce('The fix is undone.'),
    onError: toastError,
  });
  const files = detail.data?.files.filter(({ path, opaque }) => !opaque && !isGenerated(path)) ?? [];
  return (
    <div className="applied-fix">
      <Notice
        tone="success"
        icon={Wrench}
        action={
          <Button size="small" icon={Undo2} busy={undo.isPending} onClick={() => undo.mutate()}>
            Undo
          </Button>
        }
      >
        <InlineText>{`Your last change is a fix: ${entry.label}.`}</InlineText>
        <FoldedDiffs files={files} />
      </Notice>
    </div>
  );
}

/** Offers an undo for as long as a fix is the last change, since a rewind would take later ones with it. */
export function AppliedFix(): ReactElement | null {
  const { readOnly } = useWorkspace();
  const last = useWorkspaceQuery('history').data?.find(({ changed }) => changed);
  return last?.kind === 'fix' && !readOnly ? <Applied entry={last} /> : null;
}
