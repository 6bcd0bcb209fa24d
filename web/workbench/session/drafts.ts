import {
  type FileEntry,
  type FileView,
  messageOf,
  type SavedFile,
  type SaveFileRequest,
} from '../../../server/contract';
import { api, ApiError } from '../../api/client';
import { Store } from '../../ui/store';
import { DraftBackup } from './draft-backup';

const saveDelay = 350;
const retryDelay = 2000;

export interface Draft {
  /** Null for a file that the editor cannot show. */
  content: string | null;
  /** The saved version that `content` is, or was edited from. */
  version: string | null;
  dirty: boolean;
  /** A text that was sent and never answered, and so may have been saved. */
  unanswered?: string;
  /** What the server holds instead of the version that was edited. Null there means deleted. */
  conflict?: { theirs: FileView | null };
  /** Why the last save failed. */
  problem?: string;
}

export type Resolution = 'mine' | 'theirs' | 'both';

/** The files that are open in the editor, saved as they change. */
export class Drafts {
  readonly store = new Store<ReadonlyMap<string, Draft>>(new Map());
  private readonly backup: DraftBackup;
  private saving: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running = false;

  constructor(private readonly workspace: string) {
    this.backup = new DraftBackup(workspace);
  }

  /** Picks up the edits that an earlier visit could not save. */
  start(): void {
    this.running = true;
    for (const [path, backup] of this.backup.read()) {
      if (!this.get(path)) this.put(path, { ...backup, dirty: true });
    }
    this.saveSoon(0);
  }

  stop(): void {
    this.running = false;
    void this.saveAll();
  }

  get(path: string): Draft | undefined {
    return this.store.get().get(path);
  }

  unsaved(): [string, Draft][] {
    return [...this.store.get()].filter(([, draft]) => draft.dirty);
  }

  /** Fetches a file, unless that would overwrite an edit. */
  async load(path: string): Promise<void> {
    const before = this.get(path);
    if (before?.dirty) return;
    const file = await this.fetch(path);
    if (this.get(path) === before) this.adopt(path, file);
  }

  /** Follows changes made by a command, a rewind or another tab. */
  async follow(files: FileEntry[]): Promise<void> {
    const versions = new Map(
      files.map((file) => [file.path, file.kind === 'file' ? file.version : undefined]),
    );
    for (const path of this.store.get().keys()) {
      const draft = this.get(path);
      if (!draft || draft.dirty || draft.version === versions.get(path)) continue;
      if (versions.has(path)) await this.load(path);
      else this.put(path, undefined);
    }
  }

  edit(path: string, content: string): void {
    const draft = this.get(path);
    if (!draft || draft.content === content) return;
    this.put(path, { ...draft, content, dirty: true });
    this.saveSoon(saveDelay);
  }

  async create(path: string, content = ''): Promise<void> {
    await this.send({ path, content, baseVersion: null });
  }

  /** Resolves once the server holds every edit, and throws if it cannot. */
  async flush(): Promise<void> {
    do {
      await this.saveAll();
      for (const [path, { conflict, problem }] of this.unsaved()) {
        if (conflict) throw new Error(`${path} was also changed elsewhere. Choose a version first.`);
        if (problem) throw new Error(`${path} is not saved. ${problem}`);
      }
    } while (this.unsaved().length > 0);
  }

  async resolve(path: string, resolution: Resolution): Promise<void> {
    const { conflict, content = null } = this.get(path) ?? {};
    if (!conflict || content === null) return;
    if (resolution === 'mine') {
      this.put(path, { content, version: conflict.theirs?.version ?? null, dirty: true });
      return this.saveAll();
    }
    // Terraform reads only .tf files, so the copy declares nothing twice.
    if (resolution === 'both') await this.create(`${path}.mine-${Date.now().toString(36)}`, content);
    this.adopt(path, conflict.theirs);
    await this.load(path);
  }

  private saveSoon(delay: number): void {
    clearTimeout(this.timer);
    if (this.running) this.timer = setTimeout(() => void this.saveAll(), delay);
  }

  /** One save at a time, since each needs the version that the one before was given. */
  private saveAll(): Promise<void> {
    clearTimeout(this.timer);
    this.saving = this.saving.then(async () => {
      for (const [path] of this.unsaved()) {
        await this.save(path).catch((error: unknown) => {
          this.update(path, { problem: messageOf(error) });
          if (error instanceof ApiError && error.transient) this.saveSoon(retryDelay);
        });
      }
    });
    return this.saving;
  }

  private async save(path: string): Promise<void> {
    const draft = this.get(path);
    if (!draft?.dirty || draft.conflict || draft.content === null) return;
    // A newer text waits until it is known which version it follows. The server takes a repeat as a success.
    const content = draft.unanswered ?? draft.content;
    this.update(path, { unanswered: content });
    try {
      const { version } = await this.send({ path, content, baseVersion: draft.version });
      this.acknowledge(path, version, content);
    } catch (error) {
      if (!(error instanceof ApiError) || error.transient) throw error;
      const theirs = error.status === 409 ? await this.fetch(path) : undefined;
      if (theirs?.content === content) return this.acknowledge(path, theirs.version, content);
      this.update(path, { unanswered: undefined });
      if (theirs === undefined || (theirs?.version ?? null) === draft.version) throw error;
      this.update(path, { conflict: { theirs }, problem: undefined });
    }
  }

  private acknowledge(path: string, version: string, content: string): void {
    const dirty = this.get(path)?.content !== content;
    this.update(path, { version, dirty, unanswered: undefined, problem: undefined });
    if (dirty) this.saveSoon(saveDelay);
  }

  private send(request: SaveFileRequest): Promise<SavedFile> {
    return api('PUT /workspaces/:id/file', { id: this.workspace, body: request });
  }

  private async fetch(path: string): Promise<FileView | null> {
    try {
      return await api('GET /workspaces/:id/file', { id: this.workspace, query: { path } });
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return null;
      throw error;
    }
  }

  private adopt(path: string, file: FileView | null): void {
    this.put(path, file ? { content: file.content, version: file.version, dirty: false } : undefined);
  }

  private update(path: string, change: Partial<Draft>): void {
    const draft = this.get(path);
    if (draft) this.put(path, { ...draft, ...change });
  }

  private put(path: string, draft: Draft | undefined): void {
    if (draft?.dirty && draft.content !== null) this.backup.keep(path, { ...draft, content: draft.content });
    else this.backup.release(path);
    const all = new Map(this.store.get());
    if (draft) all.set(path, draft);
    else all.delete(path);
    this.store.set(all);
  }
}
