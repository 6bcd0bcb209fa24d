import type { TaskLabel } from '../../server/contract';
import { url } from '../api/client';

/** "40 s", "12 min", "1 h 5 min". */
export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.max(0, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function people(count: number): string {
  return count === 1 ? '1 person' : `${count} people`;
}

/** For places that take plain text only. */
export function taskName({ number, title }: TaskLabel): string {
  return `${number} ${title.replaceAll('`', '')}`;
}

export function taskAddress({ lab, task }: TaskLabel): string {
  return url`/labs/${lab}/${task}`;
}

export function quizCount(count: number): string {
  return count === 1 ? '1 quiz' : `${count} quizzes`;
}
