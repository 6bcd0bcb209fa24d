import type { Snapshot } from '../engine';
import type { Plans } from './plans';
import type { Snapshots } from './snapshots';
import type { Terminal } from './terminal';
import type { Workspace } from './workspace';
import type { Workspaces } from './workspaces';

export interface ExportedWorkspace {
  title: string;
  task: { lab: string; task: string } | null;
  /** Of the content that its start was built from. */
  digest: string;
  events: string[];
  /**
   * Called for one workspace at a time, since all of them may not fit in memory. Work is graded against
   * the start that it descends from, whose objects no other server could build again.
   */
  load: () => { current: Snapshot; start: Snapshot };
}

interface Parts {
  snapshots: Snapshots;
  workspaces: Workspaces;
  terminal: Terminal;
  plans: Plans;
}

/** Carries workspaces to another Planlab. */
export class WorkspaceTransfer {
  constructor(private readonly parts: Parts) {}

  export({ lab, task, title, head }: Workspace): ExportedWorkspace {
    const { snapshots } = this.parts;
    const { events, origin = { snapshot: head, digest: '' } } = snapshots.manifest(head);
    return {
      title,
      task: lab === null || task === null ? null : { lab, task },
      events,
      digest: origin.digest,
      load: () => ({ current: snapshots.load(head), start: snapshots.load(origin.snapshot) }),
    };
  }

  /** Call it in a transaction. Work that is here already stays in History. */
  importFor(learner: string, { task, title, digest, events, load }: ExportedWorkspace): void {
    const { workspaces, snapshots, terminal, plans } = this.parts;
    const { current, start } = load();
    const head = snapshots.save(current, { events, origin: { snapshot: snapshots.save(start), digest } });
    const existing = task
      ? workspaces.forTask({ learner, ...task })
      : workspaces.ownedBy(learner).find((own) => own.lab === null && own.head === head);
    const workspace = existing ?? workspaces.create({ learner, ...task, title, start, digest });
    if (workspace.head === head) return;
    terminal.dropPrompt(workspace.id);
    workspaces.pointAt(workspace.id, { kind: 'rewind', label: 'Imported from an export' }, head);
    plans.forget(workspace.id);
  }
}
