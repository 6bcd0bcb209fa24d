import { spawn, spawnSync } from 'node:child_process';
import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UserError } from '../contract';

// macOS has the least room for a socket's path: 103 bytes.
const longestSocket = '/planlab-run-4194304-XXXXXX/zzzzzz/plugin4294967295';
const roomForParent = 103 - longestSocket.length;
const forcedRemoval = 'rm -rf "$0" || { sleep 1; chmod -R u+rwX "$0"; rm -rf "$0"; }';

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: process.platform === 'win32' ? 3 : 0 });
  } catch {
    // A run can leave folders that are locked, or nested deeper than a path can name.
    spawnSync('/bin/sh', ['-c', 'chmod -R u+rwX "$0"; rm -rf "$0"', folder], { stdio: 'ignore' });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function canHoldRuns(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.W_OK | constants.X_OK);
    return process.platform === 'win32' || Buffer.byteLength(realpathSync(folder)) <= roomForParent;
  } catch {
    return false;
  }
}

/** The user's temporary folder, or else /tmp if that one is unusable or too deep to hold sockets. */
export function temporaryParent(): string {
  const parent = [path.resolve(tmpdir()), '/tmp'].find(canHoldRuns);
  if (parent !== undefined) return parent;
  throw new UserError(
    `Planlab can use neither ${tmpdir()} nor /tmp for its temporary files. ` +
      `Set TMPDIR (TEMP on Windows) to a folder that you can write to, with a path of up to ${roomForParent} characters.`,
  );
}

function sweepStaleFolders(parent: string): void {
  for (const name of readdirSync(parent)) {
    const pid = /^planlab-run-(\d+)-\w{6}$/.exec(name)?.[1];
    if (pid === undefined || isRunning(Number(pid))) continue;
    const folder = path.join(parent, name);
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (stats?.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid)) removeFolder(folder);
  }
}

/** Waits for its input to close, which happens however this process ends, and then removes the folder. */
function startJanitor(folder: string): () => void {
  if (process.platform === 'win32') return () => {};
  const janitor = spawn('/bin/sh', ['-c', `read _; ${forcedRemoval}`, folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  // With no janitor, the next start's sweep does its work.
  janitor.on('error', () => {});
  janitor.unref();
  (janitor.stdin as Socket).unref();
  return () => janitor.kill('SIGKILL');
}

/** The private temporary folder of one engine. */
export class Scratch {
  private readonly root: string;
  private readonly dismissJanitor: () => void;
  private count = 0;

  constructor() {
    const parent = temporaryParent();
    sweepStaleFolders(parent);
    this.root = mkdtempSync(path.join(parent, `planlab-run-${process.pid}-`));
    this.dismissJanitor = startJanitor(this.root);
  }

  newFolder(): string {
    this.count += 1;
    const folder = path.join(this.root, this.count.toString(36));
    // The system may have cleared the root away from a server that sat idle for days.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return folder;
  }

  close(): void {
    removeFolder(this.root);
    this.dismissJanitor();
  }
}
