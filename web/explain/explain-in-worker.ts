import type { PlanView } from '../../server/contract';
import type { ExplainRequest } from './explain-files';

/** A worker keeps the page responsive on a large plan, and takes the plan's secrets with it when it ends. */
export async function explainInWorker(request: ExplainRequest): Promise<PlanView> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<{ view: PlanView } | { error: string }>) =>
        'view' in data ? resolve(data.view) : reject(new Error(data.error));
      worker.onerror = () =>
        reject(new Error('The explainer could not be started. Reload the page and try again.'));
      worker.postMessage(request);
    });
  } finally {
    worker.terminate();
  }
}
