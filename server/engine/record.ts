import { isDeepStrictEqual } from 'node:util';
import type { Happening } from './happening';
import { ledgerAfter } from './ledger';
import { causesAfter } from './loss-causes';
import { provenanceAfter } from './provenance';
import type { Snapshot, SnapshotRecord } from './snapshot';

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
