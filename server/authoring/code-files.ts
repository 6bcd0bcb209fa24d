import { isUtf8 } from 'node:buffer';
import type { Files } from '../engine';
import { isDownloaded, MODULE_MANIFEST } from '../plan';
import { isHidden } from '../workbench';

const stateOrLock = /\.tfstate$|(^|\/)\.terraform\.lock\.hcl$/;

/** Whether a file belongs in a task's `start/`, or in a solution. */
export function isCode(path: string): boolean {
  return !isHidden(path) && !stateOrLock.test(path) && !/\/$|\.tfstate(\.\d+)?\.backup$/.test(path);
}

export function codeOf(files: Files): Files {
  return new Map([...files].filter(([path]) => isCode(path)));
}

/** States, lock files and installed modules, so that the lab works where those modules cannot be fetched. */
export function infrastructureOf(files: Files): Files {
  const isModule = (path: string): boolean => isDownloaded(path) || path.endsWith(MODULE_MANIFEST);
  const belongs = (path: string): boolean => (isHidden(path) ? isModule(path) : stateOrLock.test(path));
  return new Map([...files].filter(([path, bytes]) => belongs(path) && !path.endsWith('/') && isUtf8(bytes)));
}
