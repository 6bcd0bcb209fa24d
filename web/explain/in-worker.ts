import { messageOf } from '../../server/contract';

type Reply<Result> = { result: Result } | { error: string };

/** A worker keeps the page responsive on a large plan, and takes the plan's secrets with it when it ends. */
export async function askWorker<Result>(worker: Worker, request: unknown): Promise<Result> {
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply<Result>>) =>
        'result' in data ? resolve(data.result) : reject(new Error(data.error));
      worker.onerror = () =>
        reject(new Error('A part of this page could not be loaded. Reload it and try again.'));
      worker.postMessage(request);
    });
  } finally {
    worker.terminate();
  }
}

/** The worker's side of `askWorker`. */
export function answerWith<Request>(work: (request: Request) => Promise<unknown>): void {
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    work(data).then(
      (result) => postMessage({ result }),
      (error: unknown) => postMessage({ error: messageOf(error) }),
    );
  });
}
