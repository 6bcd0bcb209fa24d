import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Lightbulb, ListTree } from 'lucide-react';
import { lazy, Suspense, type ReactElement, type ReactNode } from 'react';
import type { WorkspacePlan } from '../../../server/contract';
import { api } from '../../api/client';
import { PlanPanel } from '../../plan/plan-panel';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { EmptyState, ErrorState, Loading } from '../../ui/states';
import { toastError } from '../../ui/toast';
import type { Analysis } from '../session/use-analysis';
import { useWorkspace } from '../session/workspace-context';
import './panels.css';
import { GuessNotice, PlanBases } from './plan-basis';
import { ChangedWhileWaiting, FailureNotice, LiveErrors } from './plan-notices';
import { AppliedFix, useTriedFixes } from './tried-fixes';
import type { ShownPlan, Standing } from './use-shown-plan';

const GraphPanel = lazy(async () => ({ default: (await import('../../plan/graph-panel')).GraphPanel }));

const standings: Record<Standing, ReactNode> = {
  current: null,
  waiting: <Badge tone="accent">“yes” applies this plan</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
  updating: <Badge>Updating…</Badge>,
  outdated: <Badge tone="warning">Out of date</Badge>,
};

interface PlanTabProps {
  shown: ShownPlan;
  analysis: Analysis;
}

function NoPlan({ shown: { pending, error }, analysis }: PlanTabProps): ReactElement {
  if (error) return <ErrorState error={error} />;
  if (pending)
    return (
      <Loading label="The server is busy, so the explanation is on its way. The plan’s text is in the terminal." />
    );
  return (
    <EmptyState icon={ListTree} title="No plan yet">
      Run <code>terraform plan</code>, and it is explained here.
      {analysis.paused && <p>Live plan: {analysis.paused}</p>}
    </EmptyState>
  );
}

function PlanFrame({
  shown,
  analysis,
  action,
  children,
}: PlanTabProps & { action?: ReactNode; children: (plan: WorkspacePlan) => ReactNode }): ReactElement {
  const { plan, source, standing, failure, choose } = shown;
  const live = source === 'live';
  if (!live && !plan && !failure) return <NoPlan shown={shown} analysis={analysis} />;
  return (
    <div className="panel">
      <div className="panel-bar">
        <span className="truncate">
          {live ? 'Live plan of the code as it stands' : <code>{(plan ?? failure)?.command}</code>}
        </span>
        {standings[standing]}
        <span className="grow" />
        {action}
        {choose && (
          <Button variant="ghost" size="small" onClick={() => choose(live ? 'command' : 'live')}>
            {live ? 'Show the last command’s plan' : 'Show the live plan'}
          </Button>
        )}
      </div>
      <AppliedFix />
      <div className="panel-body plan-body" tabIndex={0}>
        {standing === 'waiting' && plan?.stale && <ChangedWhileWaiting />}
        {failure && <FailureNotice failure={failure} open={!live && !plan} />}
        {live && !plan && <LiveErrors markers={analysis.markers} />}
        {plan && children(plan)}
      </div>
    </div>
  );
}

function UnlockFixes({ lab, task }: { lab: string; task: string }): ReactElement {
  const { session } = useWorkspace();
  const queries = useQueryClient();
  const unlock = useMutation({
    mutationFn: () => session.change(() => api('POST /labs/:lab/tasks/:task/fixes', { lab, task })),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['analysis', session.id] }),
    onError: toastError,
  });
  return (
    <Button
      variant="ghost"
      size="small"
      icon={Lightbulb}
      busy={unlock.isPending}
      onClick={() => unlock.mutate()}
    >
      Suggest fixes (counts as a hint)
    </Button>
  );
}

function ExplainedPlan({ plan, shown }: { plan: WorkspacePlan; shown: ShownPlan }): ReactElement {
  const { session } = useWorkspace();
  const { source, standing, failure } = shown;
  const isCurrent = !plan.stale && standing !== 'updating' && standing !== 'outdated';
  const { view, bench } = useTriedFixes(plan, source, isCurrent);
  const guessed = plan.bases?.flatMap((basis) => basis.guessed) ?? [];
  const holds = standing === 'waiting' || (standing === 'current' && !failure);
  return (
    <>
      <GuessNotice guessed={guessed} />
      <PlanPanel
        view={view}
        rawText={plan.text}
        holds={holds && guessed.length === 0}
        bench={bench}
        onReveal={session.reveal}
      />
      <PlanBases bases={plan.bases ?? []} />
    </>
  );
}

export function PlanTab({ shown, analysis }: PlanTabProps): ReactElement {
  const { workspace, readOnly } = useWorkspace();
  return (
    <PlanFrame
      shown={shown}
      analysis={analysis}
      action={!readOnly && shown.plan?.fixesWithheld && workspace.task && <UnlockFixes {...workspace.task} />}
    >
      {(plan) => <ExplainedPlan plan={plan} shown={shown} />}
    </PlanFrame>
  );
}

export function GraphTab({ shown, analysis }: PlanTabProps): ReactElement {
  const { session } = useWorkspace();
  return (
    <PlanFrame shown={shown} analysis={analysis}>
      {(plan) => (
        <Suspense fallback={<Loading />}>
          <GraphPanel view={plan.explained} onReveal={session.reveal} />
        </Suspense>
      )}
    </PlanFrame>
  );
}
