import type { RunSummary, RunView, ServerEvents, Transcript } from '../../../server/contract';
import { socket } from '../../api/socket';
import { Store } from '../../ui/store';

const keptRuns = 100;

export interface Feed extends Transcript {
  /** Grows whenever `runs` is replaced rather than added to. Zero until the first replay. */
  epoch: number;
  /** Why no events are arriving, if none are. */
  interruption: string | null;
}

export function isUnfinished(run: RunSummary | undefined): boolean {
  return run?.status === 'queued' || run?.status === 'running' || run?.status === 'waiting';
}

/** A workspace's commands and their output, live, and replayed after every reconnect. */
export class RunFeed {
  readonly store = new Store<Feed>({ runs: [], commands: [], epoch: 0, interruption: null });

  constructor(private readonly workspace: string) {}

  /** Returns the function that stops watching. */
  start(): () => void {
    const connection = socket();
    connection.on('connect', this.watch).on('disconnect', this.onDrop).on('connect_error', this.onDrop);
    connection.on('run', this.onRun).on('output', this.onOutput).on('cleared', this.onCleared);
    if (connection.connected) this.watch();
    return () => {
      connection.off('connect', this.watch).off('disconnect', this.onDrop).off('connect_error', this.onDrop);
      connection.off('run', this.onRun).off('output', this.onOutput).off('cleared', this.onCleared);
      if (connection.connected) connection.emit('unwatch', { workspace: this.workspace });
    };
  }

  /** A request's answer can overtake its events. This waits a moment for them, so that no caller acts on old news. */
  async caughtUpWith(request: () => Promise<unknown>): Promise<void> {
    let unsubscribe = (): void => undefined;
    const heard = new Promise<void>((resolve) => (unsubscribe = this.store.subscribe(resolve)));
    try {
      await request();
      await Promise.race([heard, new Promise((resolve) => setTimeout(resolve, 1500))]);
    } finally {
      unsubscribe();
    }
  }

  private readonly watch = (): void => {
    socket().emit('watch', { workspace: this.workspace }, (reply) => {
      if (reply.ok) this.update({ ...reply.value, epoch: this.store.get().epoch + 1, interruption: null });
      else this.update({ interruption: reply.error.message });
    });
  };

  private readonly onDrop = (): void => {
    this.update({ interruption: 'The connection to the server was lost. Reconnecting…' });
  };

  private readonly onRun = (run: RunSummary): void => {
    if (run.workspace !== this.workspace) return;
    const { runs, commands } = this.store.get();
    if (runs.some(({ id }) => id === run.id)) this.change(run.id, (known) => ({ ...known, ...run }));
    else
      this.update({
        runs: [...runs.slice(-keptRuns), { ...run, output: '' }],
        commands: [...commands, run.command],
      });
  };

  private readonly onOutput: ServerEvents['output'] = ({ workspace, run, text }) => {
    if (workspace === this.workspace)
      this.change(run, (known) => ({ ...known, output: known.output + text }));
  };

  private readonly onCleared: ServerEvents['cleared'] = ({ workspace }) => {
    if (workspace === this.workspace) this.update({ runs: [], epoch: this.store.get().epoch + 1 });
  };

  private change(id: number, change: (run: RunView) => RunView): void {
    this.update({ runs: this.store.get().runs.map((run) => (run.id === id ? change(run) : run)) });
  }

  private update(change: Partial<Feed>): void {
    this.store.set({ ...this.store.get(), ...change });
  }
}
