import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Marker, WorkspacePlan } from '../../../server/contract';
import { useServerEvent } from '../../api/use-server-event';
import { readLocal, writeLocal } from '../../ui/local-storage';
import type { Session } from './session';
import { useUnsaved, useWorkspace } from './workspace-context';

const quietDelay = 300;
const noMarkers: Marker[] = [];

interface AnalysisResult {
  markers: Marker[];
  plan?: WorkspacePlan;
  /** Why the server made no live plan. */
  paused?: string;
}

export interface Analysis extends AnalysisResult {
  live: boolean;
  setLive: (live: boolean) => void;
  /** What is shown belongs to an earlier text. */
  pending: boolean;
  /** The server has yet to hear of an edit. */
  unsaved: boolean;
  /** Terraform could make no live plan, and `markers` say why. */
  failed: boolean;
  error: Error | null;
}

async function analyse({ api }: Session, live: boolean, signal: AbortSignal): Promise<AnalysisResult> {
  let paused: string | undefined;
  if (live) {
    const view = await api('POST /workspaces/:id/live-plan', { signal });
    if (view.status === 'superseded') throw new Error('It gave way to another run.');
    if (view.status !== 'off') return view;
    paused = view.reason;
  }
  const { markers } = await api('POST /workspaces/:id/validate', { signal });
  return { markers, paused };
}

/** Shortly after typing stops: a real plan on a copy or, when live plans are off, only validation. */
export function useAnalysis(): Analysis {
  const { session, workspace, readOnly } = useWorkspace();
  const queries = useQueryClient();
  const [wanted, setWanted] = useState(() => readLocal('live-plan') !== 'off');
  const live = wanted && !workspace.livePlanOff;
  const typing = useUnsaved();
  const [revision, setRevision] = useState(workspace.revision);

  useEffect(() => {
    if (typing) return;
    const timer = setTimeout(() => setRevision(workspace.revision), quietDelay);
    return () => clearTimeout(timer);
  }, [typing, workspace.revision]);

  // A new key aborts the request of the old one, which cancels its run.
  const query = useQuery({
    queryKey: ['analysis', session.id, revision, live],
    queryFn: ({ signal }) => analyse(session, live, signal),
    enabled: !readOnly,
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: 3,
  });

  function again(): void {
    void queries.invalidateQueries({ queryKey: ['analysis', session.id] });
  }
  // Answering a prediction ends the pause.
  useServerEvent('progress', (event) => event.workspace === session.id && !query.data?.plan && again());
  useServerEvent('connect', () => query.isError && again());

  const { markers = noMarkers, plan, paused } = query.data ?? {};
  return {
    markers,
    plan: live ? plan : undefined,
    failed: live && !plan && !paused && markers.some(({ severity }) => severity === 'error'),
    paused: workspace.livePlanOff ?? paused,
    unsaved: typing,
    live,
    setLive: (next) => {
      writeLocal('live-plan', next ? null : 'off');
      setWanted(next);
    },
    pending: !readOnly && (typing || revision !== workspace.revision || query.isFetching),
    error: query.error,
  };
}
