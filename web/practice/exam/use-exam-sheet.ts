import { useState } from 'react';
import type { ExamEntry, RoundItem } from '../../../server/contract';
import { latestEntries, post, useOutbox, type Unsent } from './outbox';

export type Change = Pick<ExamEntry, 'choices' | 'flagged'>;

export interface ExamSheet {
  /** With the learner's latest choices, saved or not. */
  items: RoundItem[];
  unsent: Unsent[];
  change: (item: RoundItem, change: Change) => void;
}

function withEntry(item: RoundItem, { position, choices, flagged, at }: Unsent['entry']): RoundItem {
  if (position !== item.position) return item;
  const { changedAt = { choices: 0, flagged: 0 } } = item;
  return {
    ...item,
    ...(choices && at > changedAt.choices && { choices }),
    ...(flagged !== undefined && at > changedAt.flagged && { flagged }),
  };
}

/** The server's copy of an exam, under every later change that this window has made or heard of. */
export function useExamSheet(id: string, items: RoundItem[]): ExamSheet {
  const unsent = useOutbox().filter(({ exam }) => exam === id);
  // They are remembered after delivery, since the server's copy here may be older than that.
  const [seen, setSeen] = useState(unsent);
  const fresh = unsent.filter(({ key }) => !seen.some((change) => change.key === key));
  if (fresh.length > 0) setSeen([...seen, ...fresh]);
  const entries = latestEntries(seen.filter(({ exam }) => exam === id).map(({ entry }) => entry));

  return {
    items: items.map((item) => entries.reduce(withEntry, item)),
    unsent,
    change({ position, changedAt }, change) {
      // Later than all that it replaces, even if those were made on a computer whose clock is ahead.
      const known = [...Object.values(changedAt ?? {}), ...entries.map(({ at }) => at)];
      post(id, { position, ...change, at: Math.max(Date.now(), ...known.map((at) => at + 1)) });
    },
  };
}
