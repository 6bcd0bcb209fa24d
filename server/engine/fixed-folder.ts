import { mkdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../contract';
import { cacheFolder, programStartingTypes } from '../toolchain';
import { removeFolder } from './scratch';
import type { Files } from './snapshot';

// A jail shows every run the same path. Without one, two runs can have the same path only one after the other.
// So the runs that could notice take turns in one fixed folder, and all others keep a fresh folder each.

const revealsLocation = new RegExp(
  `\\b(${['cwd', 'abspath', 'pathexpand', ...programStartingTypes].join('|')})\\b`,
);
const retryMilliseconds = 20;

export interface FixedFolder {
  /** Empty, and the same for every run of this user's, in any process. */
  path: string;
  release(): void;
}

/** `otherText` is whatever else Terraform will read, or undefined if that is not known. */
export function mayNoticeItsFolder(files: Files, otherText: string | undefined): boolean {
  if (otherText === undefined || revealsLocation.test(otherText)) return true;
  // A template can call functions too, whatever its file is called.
  return [...files.values()].some((content) => revealsLocation.test(content.toString('latin1')));
}

async function waitForLock(folder: string, signal?: AbortSignal): Promise<(() => void) | undefined> {
  // Loading SQLite would slow every command that never comes here.
  const { lockFolder } = await import('../store');
  while (!signal?.aborted) {
    try {
      return lockFolder(folder);
    } catch (error) {
      if (!(error instanceof UserError && error.kind === 'busy')) throw error;
    }
    await sleep(retryMilliseconds);
  }
  return undefined;
}

/** Waits until the folder is free. Undefined means that the signal ended the wait. */
export async function claimFixedFolder(signal?: AbortSignal): Promise<FixedFolder | undefined> {
  const parent = path.join(cacheFolder(), 'run');
  const unlock = await waitForLock(parent, signal);
  if (!unlock) return undefined;
  // With this name, a saved plan that holds the path comes back here even if the code no longer asks for it.
  const folder = path.join(parent, 'cwd');
  const release = (): void => {
    removeFolder(folder);
    unlock();
  };
  try {
    // A server that was killed leaves its last run here.
    removeFolder(folder);
    mkdirSync(folder);
    return { path: realpathSync(folder), release };
  } catch (error) {
    release();
    throw error;
  }
}
