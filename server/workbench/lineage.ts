/** A rewind or a reset: the entry `id` took back every entry after `returnsTo`. */
export interface Jump {
  id: number;
  returnsTo: number;
}

/** Whether what happened at `entry` has been taken back, and not brought back since. `jumps` are newest first. */
export function isUndone(entry: number, jumps: Jump[]): boolean {
  let lastStanding = Infinity;
  for (const { id, returnsTo } of jumps) {
    if (id > entry && id <= lastStanding) lastStanding = returnsTo;
  }
  return entry > lastStanding;
}
