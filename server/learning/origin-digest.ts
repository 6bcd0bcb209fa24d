import { firstSolution, stepsOf, type Task } from '../course';
import { hashOf } from '../store';

/** Changes with what a task starts from, and not with its prose, hints or rules. */
export function originDigest({ start, setup }: Task): string {
  const source =
    'files' in start
      ? [...start.files].map(([path, bytes]) => [path, hashOf(bytes)])
      : [originDigest(start.after), stepsOf(firstSolution(start.after))];
  return hashOf(Buffer.from(JSON.stringify([source, setup])));
}
