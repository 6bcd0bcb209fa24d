import { useState } from 'react';
import type { LastPlanView, PlanFailure, PlanSource, WorkspacePlan } from '../../../server/contract';
import type { Analysis } from '../session/use-analysis';
import { useWorkspaceQuery } from '../session/workspace-context';

/** `waiting` is the plan that a `yes` in the terminal applies, and `updating` a live plan of an earlier text. */
export type Standing = 'current' | 'waiting' | 'failed' | 'updating' | 'outdated';

export interface ShownPlan {
  plan: WorkspacePlan | undefined;
  source: PlanSource;
  standing: Standing;
  /** How the last command went wrong, if that bears on what is shown. */
  failure?: PlanFailure;
  /** Present when there are two plans to choose between. */
  choose?: (source: PlanSource) => void;
  /** The last command's plan is yet to be explained. */
  pending?: boolean;
  error: Error | null;
}

const nothingYet: LastPlanView = { plan: null, pending: false };

function standingOfCommand({ plan, failure }: LastPlanView, unsaved: boolean): Standing {
  if (unsaved || (failure ?? plan)?.stale) return 'outdated';
  return failure ? 'failed' : 'current';
}

/** What the last command planned, while it asks or still holds, and the live plan otherwise, unless one is chosen. */
export function useShownPlan(live: Analysis): ShownPlan {
  const { data = nothingYet, error } = useWorkspaceQuery('plan');
  // A choice lapses when the command's plan is replaced or goes stale.
  const [choice, setChoice] = useState<{ source: PlanSource; beside: LastPlanView }>();
  const { failure, pending } = data;
  const plan = data.plan ?? undefined;
  if (data.awaitsApproval) return { plan, source: 'command', standing: 'waiting', pending, error };

  const standing = standingOfCommand(data, live.unsaved);
  const hasCommand = Boolean(plan ?? failure);
  const hasLive = Boolean(live.plan) || live.failed;
  const usual = hasLive && (!hasCommand || standing === 'outdated') ? 'live' : 'command';
  const source = hasLive && choice?.beside === data ? choice.source : usual;
  const choose =
    hasCommand && hasLive ? (next: PlanSource) => setChoice({ source: next, beside: data }) : undefined;

  if (source === 'command') return { plan, source, standing, failure, choose, pending, error };
  return {
    plan: live.plan,
    source,
    standing: live.pending ? 'updating' : live.failed ? 'failed' : 'current',
    // A plan says nothing of what a half-done apply has already destroyed.
    failure: failure?.done.length ? failure : undefined,
    choose,
    error,
  };
}
