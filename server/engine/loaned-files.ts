import {
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import type { JsonObject } from '../contract';
import { lockFile } from './configuration';
import { writeFiles } from './file-tree';
import type { Files } from './files';
import { parentsOf } from './snapshot';
import { providersFolder } from './workspace-path';

const leftoverNote =
  'Planlab needs this only while a command runs. Delete it if it is still here afterwards.';
const setAsideLock = `${lockFile}.set-aside-by-planlab`;
const ownLock = '.terraform/planlab.lock.hcl';

const exists = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

/** Files that Planlab puts into a workspace for one run, and takes out again. */
export class LoanedFiles {
  private readonly loaned: string[] = [];
  private swappedIn?: string;

  /** `root` must be a real path. */
  constructor(private readonly root: string) {}

  /** Stands in for the providers that `init` installs, which are too big to keep in a snapshot. */
  linkProviders(folder: string, mirror: string): void {
    const link = path.join(this.root, folder, providersFolder);
    if (
      !existsSync(path.join(this.root, folder, lockFile)) ||
      !this.makeParents(path.posix.join(folder, providersFolder))
    )
      return;
    if (exists(link)) return;
    symlinkSync(mirror, link, 'junction');
    this.loaned.push(link);
  }

  /** Terraform merges an override file into a module's own blocks. */
  override(folder: string, purpose: 'backend' | 'pins' | 'offline', content: JsonObject | string): void {
    const [ending, text] =
      typeof content === 'string'
        ? ['tf', `# ${leftoverNote}\n${content}\n`]
        : ['tf.json', JSON.stringify({ '//': leftoverNote, ...content }, null, 2)];
    this.lend(folder, `zz_planlab_${purpose}_override.${ending}`, text);
  }

  lend(folder: string, name: string, text: string): void {
    const file = path.join(this.root, folder, name);
    if (!this.isInside(file)) return;
    rmSync(file, { force: true });
    writeFileSync(file, text, { flag: 'wx' });
    this.loaned.push(file);
  }

  /** Puts Planlab's lock file in the place of the user's. A swap that a crash left half done is taken over. */
  swapLock(folder: string, wanted: boolean): void {
    const inFolder = (name: string): string => path.join(this.root, folder, name);
    const isUnderWay = exists(inFolder(setAsideLock));
    if (!(wanted || isUnderWay) || !this.makeParents(path.posix.join(folder, ownLock))) return;
    this.swappedIn = folder;
    if (isUnderWay) return;
    renameSync(inFolder(lockFile), inFolder(setAsideLock));
    if (exists(inFolder(ownLock))) renameSync(inFolder(ownLock), inFolder(lockFile));
  }

  /** Replaces a file or a folder with these files, for good. */
  install(place: string, files: Files): void {
    if (!this.makeParents(place)) throw new Error(`${path.posix.dirname(place)} is not an ordinary folder`);
    rmSync(path.join(this.root, place), { force: true, recursive: true });
    writeFiles(this.root, files);
  }

  takeBack(): void {
    for (const file of this.loaned.splice(0))
      if (this.isInside(file)) rmSync(file, { force: true, recursive: true });
    if (this.swappedIn !== undefined) this.restoreLock(this.swappedIn);
    this.swappedIn = undefined;
  }

  private restoreLock(folder: string): void {
    const [lock, aside, own] = [lockFile, setAsideLock, ownLock].map((name) =>
      path.join(this.root, folder, name),
    );
    if (!lock || !aside || !own || !this.isInside(aside) || !exists(aside)) return;
    if (exists(lock) && this.isInside(own)) renameSync(lock, own);
    renameSync(aside, lock);
  }

  /** False if something other than a folder is in the way. */
  private makeParents(relative: string): boolean {
    for (const parent of parentsOf(relative).map((name) => path.join(this.root, name))) {
      if (!exists(parent) && this.isInside(parent)) mkdirSync(parent);
    }
    return this.isInside(path.join(this.root, relative));
  }

  /** A run may have swapped a folder for a link, which this process, being outside the jail, must not follow. */
  private isInside(file: string): boolean {
    const parent = path.dirname(file);
    if (!lstatSync(parent, { throwIfNoEntry: false })?.isDirectory()) return false;
    return `${realpathSync(parent)}${path.sep}`.startsWith(`${this.root}${path.sep}`);
  }
}
