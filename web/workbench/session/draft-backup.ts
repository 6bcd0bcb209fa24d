import { isJsonObject } from '../../../server/contract';
import { readLocal, writeLocal } from '../../ui/local-storage';

export interface Backup {
  content: string;
  /** The saved version that was edited. */
  version: string | null;
  /** A text that was sent and never answered, and so may have been saved. */
  unanswered?: string;
}

function isBackup(entry: [string, unknown]): entry is [string, Backup] {
  const [, value] = entry;
  return (
    isJsonObject(value) &&
    typeof value.content === 'string' &&
    (value.version === null || typeof value.version === 'string') &&
    (value.unanswered === undefined || typeof value.unanswered === 'string')
  );
}

/** Edits that the server has not acknowledged, kept in the browser so that a reload or a crash loses none. */
export class DraftBackup {
  private readonly key: string;
  private readonly mine = new Map<string, string>();

  constructor(workspace: string) {
    this.key = `drafts:${workspace}`;
  }

  read(): Map<string, Backup> {
    try {
      return new Map(Object.entries(JSON.parse(readLocal(this.key) ?? '{}') as object).filter(isBackup));
    } catch {
      return new Map();
    }
  }

  keep(path: string, { content, version, unanswered }: Backup): void {
    this.mine.set(path, content);
    this.write(this.read().set(path, { content, version, unanswered }));
  }

  /** Leaves alone what another tab has put there since. */
  release(path: string): void {
    const content = this.mine.get(path);
    if (!this.mine.delete(path)) return;
    const all = this.read();
    if (all.get(path)?.content === content) all.delete(path);
    this.write(all);
  }

  private write(all: Map<string, Backup>): void {
    writeLocal(this.key, all.size > 0 ? JSON.stringify(Object.fromEntries(all)) : null);
  }
}
