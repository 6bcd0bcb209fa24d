import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { conformanceFolder } from '../files';

/** What the rehearsal of the scenarios is called on the command line. */
export const rehearsalName = 'rehearsal';

/** The real provider's one plan for every scenario's edit, as `terraform show -json` printed it. */
const file = path.join(conformanceFolder, 'recorded', 'scenarios-plan.json.gz');

export function readRecordedPlan(): Buffer {
  return gunzipSync(readFileSync(file));
}

export function writeRecordedPlan(json: string): void {
  writeFileSync(file, gzipSync(json));
}
