import { isDeepStrictEqual } from 'node:util';
import type { Happening } from './happening';
import { ledgerAfter } from './ledger';
import { causesAfter } from './loss-causes';
import { provenanceAfter } from './provenance';
import type { Snapshot, SnapshotRecord } from './snapshot';
import { statePlaces } from './state-location';

/** The record as it stands once a command has turned `before` into `after`. It is the same object if nothing is new. */
export async function recordAfter(
  before: Snapshot,
  after: Snapshot,
  happening: Happening,
): Promise<SnapshotRecord> {
  const noted = {
    ...before.record,
    ...ledgerAfter(before, after, happening),
    ...provenanceAfter(before, after, happening),
  };
  const record = { ...noted, ...(await causesAfter(before, { ...after, record: noted }, happening)) };
  return isDeepStrictEqual(record, before.record) ? before.record : record;
}

/** Enters a state that was written elsewhere in the record, as if an apply here had made it. */
export async function withStateAdopted(snapshot: Snapshot, root: string): Promise<Snapshot> {
  const happening = { chdir: root || undefined, env: {}, args: ['apply'], succeeded: true };
  const { writes } = statePlaces(snapshot.files, happening);
  const files = new Map([...snapshot.files].filter(([name]) => !writes.includes(name)));
  return { ...snapshot, record: await recordAfter({ ...snapshot, files }, snapshot, happening) };
}
