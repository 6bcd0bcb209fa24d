import type { WorkshopContents } from './workshop';

function mergeList(base: string[], edited: string[], current: string[]): string[] {
  if (edited.join() === base.join()) return current;
  const kept = edited.filter((id) => current.includes(id) || !base.includes(id));
  return [...new Set([...kept, ...current.filter((id) => !base.includes(id))])];
}

/** Makes in `current` the changes that led from `base` to `edited`, and no others. */
export function mergeContents(
  base: WorkshopContents,
  edited: WorkshopContents,
  current: WorkshopContents,
): WorkshopContents {
  return {
    title: edited.title === base.title ? current.title : edited.title,
    labs: mergeList(base.labs, edited.labs, current.labs),
    quizzes: mergeList(base.quizzes, edited.quizzes, current.quizzes),
  };
}
