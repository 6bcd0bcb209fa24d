import path from 'node:path';
import { decodeText, UserError } from '../contract';
import { type Files, possibleRoots } from '../engine';
import {
  isRehearsed,
  isStateOrPlan,
  matchRoots,
  type Original,
  parsePlan,
  type Sources,
  stateResources,
} from '../plan';

/** The files that a rehearsal takes, with Terraform's own in the one encoding that it reads. */
export function usableFiles(given: ReadonlyMap<string, Uint8Array>): Files {
  const files: Files = new Map();
  for (const [name, bytes] of given) {
    if (!isRehearsed(name) || isStateOrPlan(bytes)) continue;
    const decoded = /\.(tf|tofu|tfvars|hcl)(\.json)?$/.test(name) ? decodeText(bytes) : undefined;
    if (decoded?.problem && /\.(tf|tofu)$/.test(name))
      throw new UserError(`${name} ${decoded.problem.message}`);
    files.set(name, Buffer.from(decoded && !decoded.problem ? Buffer.from(decoded.text) : bytes));
  }
  return files;
}

/** The root modules that fit best, the topmost first. */
export function fittingRoots({ source, plan }: Original, files: Files, sources: Sources): string[] {
  const all = possibleRoots(files);
  if (all.length === 0)
    throw new UserError('The configuration holds no .tf files. Give the folder of the root module.');
  // A state says what the code declared when it was last applied, and that code may since have changed at will.
  const kept = stateResources(plan).map((resource) => ({ ...resource, change: { actions: ['no-op'] } }));
  const matched = matchRoots(source === 'plan' ? plan : parsePlan({ resource_changes: kept }), sources);
  const inJson = all.filter((root) =>
    [...files.keys()].some(
      (name) => /\.(tf|tofu)\.json$/.test(name) && path.posix.dirname(name) === (root || '.'),
    ),
  );
  const found = [matched, inJson, source === 'state' && all.length === 1 ? all : []].find(
    (roots) => roots.length > 0,
  );
  if (found) return all.filter((root) => found.includes(root));
  throw new UserError(
    `No folder of this configuration fits the ${source}: none declares even half of its blocks. Give the code that made it.`,
  );
}
