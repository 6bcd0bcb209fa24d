import type { ExamEntry, UncountedAnswer } from '../contract';
import type { Item } from './round-store';

function withChoices(item: Item, choices: number[], reason?: UncountedAnswer['reason']): Item {
  if (!reason) return { ...item, choices, uncounted: undefined };
  const isSaved = choices.length === item.choices.length && choices.every((at) => item.choices.includes(at));
  return { ...item, uncounted: isSaved ? undefined : { choices, reason } };
}

/**
 * Each field keeps its latest change, so windows and retries cannot undo one another. An entry that does not
 * say when it was made is the latest. `refusal` is why an answer cannot count, if it cannot.
 */
export function withEntry(item: Item, entry: ExamEntry, refusal?: UncountedAnswer['reason']): Item {
  const changedAt = { ...item.changedAt };
  const { choices, flagged, at = Math.max(Date.now(), changedAt.choices, changedAt.flagged) } = entry;
  let changed = item;
  if (choices !== undefined && at >= changedAt.choices) {
    changed = withChoices(changed, choices, refusal);
    changedAt.choices = at;
  }
  if (flagged !== undefined && at >= changedAt.flagged) {
    changed = { ...changed, flagged };
    changedAt.flagged = at;
  }
  return { ...changed, changedAt };
}
