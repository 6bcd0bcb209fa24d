import { type Dirent, existsSync } from 'node:fs';
import path from 'node:path';
import { type Allowance, exceeds, measure } from './file-tree';
import { type Reach, writableIn } from './folder-reach';
import type { Places } from './launch';
import type { Invocation } from './types';
import { isUnstored, providersFolder } from './workspace-path';

const unlimited: Allowance = { workspaceBytes: Infinity, workspaceFiles: Infinity };

function sum(a: Allowance, b: Allowance): Allowance {
  return {
    workspaceBytes: a.workspaceBytes + b.workspaceBytes,
    workspaceFiles: a.workspaceFiles + b.workspaceFiles,
  };
}

/** Call it before a run starts. What it returns tells whether the run has written more than it may. */
export function sizeCheck(
  { workspace, plans, mirror }: Places,
  limits: Allowance,
  { invocation, inPlace, reach }: { invocation: Invocation; inPlace?: string; reach?: Reach },
): () => boolean {
  /** Where it cannot make links, as is usual on Windows, `init` copies each provider into the workspace. */
  function isCopiedProvider(relative: string, entry: Dirent): boolean {
    const inMirror = path.relative(path.join(invocation.chdir ?? '', providersFolder), relative);
    return entry.isFile() && !inMirror.startsWith('..') && existsSync(path.join(mirror, inMirror));
  }
  const used = (most: Allowance): Allowance =>
    writableIn(reach)
      .map((folder) => measure(path.join(workspace, folder), most, inPlace ? isUnstored : isCopiedProvider))
      .reduce(sum);

  // The user's folder may be large already, so the limit is on what a run adds.
  const allowance = inPlace ? sum(used(unlimited), limits) : limits;
  return () =>
    exceeds(used(allowance), allowance) ||
    exceeds(
      measure(plans, limits, () => false),
      limits,
    );
}
