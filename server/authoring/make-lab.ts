import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type MadeLabSummary, UserError } from '../contract';
import { type Engine, type Files, type RunOptions, type Snapshot, writeFiles } from '../engine';
import { type ClaimResult, verify } from '../verify';
import { IncidentFinder } from './incident';
import { labFiles, type Rigour, savedBy } from './lab-files';

export interface MadeLab {
  /** By paths from inside the lab's folder. */
  files: Files;
  summary: MadeLabSummary;
}

/** Strictest first. A solution may need `ignore_changes`, and some code never gives an empty plan. */
const rigours: Rigour[] = [
  { strict: true, settled: true },
  { strict: false, settled: true },
  { strict: false, settled: false },
];

async function verifyFiles(engine: Engine, id: string, files: Files): Promise<ClaimResult[]> {
  const folder = await mkdtemp(path.join(tmpdir(), 'planlab-lab-'));
  try {
    writeFiles(path.join(folder, id), files);
    const results: ClaimResult[] = [];
    await verify(engine, { folders: [folder], target: id }, ({ error, ...result }) =>
      results.push({ ...result, error: error?.replaceAll(folder + path.sep, '') }),
    );
    return results;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A lab that has just passed `verify`. `versions` are one workspace's, newest first. */
export async function makeLab(
  engine: Engine,
  { id, title }: { id: string; title: string },
  versions: Snapshot[],
  options: RunOptions = {},
): Promise<MadeLab> {
  const incident = await new IncidentFinder(engine, options).find(versions);
  let failure: ClaimResult | undefined;
  for (const rigour of rigours) {
    const files = labFiles(title, incident, rigour);
    const results = await verifyFiles(engine, id, files);
    failure = results.find(({ error }) => error !== undefined);
    if (failure) continue;
    const summary = {
      id,
      saves: savedBy(incident),
      mayLose: [...incident.solved.losses.keys()],
      solution: incident.fixes.map((fix) => fix.title),
      lazyAnswerPasses: results.some(({ warning }) => warning !== undefined),
    };
    return { files, summary };
  }
  throw new UserError(`The lab would not verify, so none was made. ${failure?.error?.slice(0, 2000)}`);
}
