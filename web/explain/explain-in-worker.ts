import type { NewRehearsalRequest, PlanView } from '../../server/contract';
import type { ExplainRequest } from './explain-files';
import { askWorker } from './in-worker';
import type { RehearsalChoice } from './rehearsal-request';

export function explainInWorker(request: ExplainRequest): Promise<PlanView> {
  return askWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), request);
}

export function rehearsalRequestInWorker(choice: RehearsalChoice): Promise<NewRehearsalRequest> {
  return askWorker(new Worker(new URL('./rehearsal-worker.ts', import.meta.url), { type: 'module' }), choice);
}
