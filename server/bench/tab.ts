import { randomUUID } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import type { FileView, LastPlanView, LivePlanView, RunSummary, TaskState, WorkspaceView } from '../contract';
import { applyFileStep, type FileStep, type Task } from '../course';
import type { Files } from '../engine';
import type { Client, ClientSocket } from './client';

interface Ran {
  run: RunSummary;
  output: string;
  /** When the last of its output arrived, as a `performance.now()` value. */
  printedAt: number;
  wasQueued: boolean;
}

export interface PlanTiming {
  lastLineMs: number;
  explainedMs: number;
  wasQueued: boolean;
}

export function pathOfTask({ lab, id }: Task): string {
  return `/labs/${lab}/tasks/${id}`;
}

/** A page that shows one workspace. */
export class Tab {
  readonly path: string;

  private constructor(
    readonly client: Client,
    private readonly socket: ClientSocket,
    private readonly id: string,
  ) {
    this.path = `/workspaces/${id}`;
  }

  static async watch(client: Client, workspace: string): Promise<Tab> {
    const socket = await client.connect();
    const reply = await socket.emitWithAck('watch', { workspace });
    if (!reply.ok) throw new Error(reply.error.message);
    return new Tab(client, socket, workspace);
  }

  /** Everything that a page needs in order to show a task: the lab, the workspace, the terminal and a file. */
  static async open(client: Client, task: Task): Promise<Tab> {
    await client.api('GET', `/labs/${task.lab}`);
    const { workspace } = await client.api<TaskState>('POST', `${pathOfTask(task)}/open`, {});
    const tab = await Tab.watch(client, workspace.id);
    await tab.read(task.open ?? 'main.tf');
    return tab;
  }

  /** Types a line, and says yes if it is asked. */
  async run(line: string): Promise<Ran> {
    const ran = await this.input(line);
    if (ran.run.status === 'waiting') return this.run('yes');
    if (ran.run.exitCode !== 0) throw new Error(`${line} failed:\n${ran.output}`);
    return ran;
  }

  /** Times a plan, which has to replace exactly `replaced` objects, in its text and in its explanation. */
  async plan(line: string, replaced: number): Promise<PlanTiming> {
    const start = performance.now();
    const { output, printedAt, wasQueued } = await this.run(line);
    // A page fetches both when a run ends.
    const [{ plan }] = await Promise.all([this.explained(), this.client.api('GET', this.path)]);
    const explainedMs = performance.now() - start;
    const explained = plan?.text === output && plan.explained.losses.length === replaced;
    if (!explained || countPlans(output, replaced) !== 1)
      throw new Error(`${line} was meant to replace ${replaced}, and to explain that:\n${output}`);
    return { lastLineMs: printedAt - start, explainedMs, wasQueued };
  }

  /** What a page asks for after each edit. False if the next edit came before the answer. */
  async livePlan(): Promise<boolean> {
    const view = await this.client.api<LivePlanView>('POST', `${this.path}/live-plan`, {});
    if (view.status !== 'planned' && view.status !== 'superseded')
      throw new Error(`The live plan was not made: ${JSON.stringify(view)}`);
    return view.status === 'planned';
  }

  async edit(step: FileStep, assets?: Files): Promise<void> {
    await this.change((files) => applyFileStep(files, step, assets));
  }

  /** Gives every .tf file a text that the server has never seen, so that nothing it has kept can answer for it. */
  async makeUnique(): Promise<void> {
    await this.change((files) => new Map([...files].map(([path, text]) => [path, stamped(text)])));
  }

  private async explained(): Promise<LastPlanView> {
    const ready = new Promise((resolve) => this.socket.off('plan-ready').once('plan-ready', resolve));
    const view = await this.client.api<LastPlanView>('GET', `${this.path}/plan`);
    return view.pending ? ready.then(() => this.explained()) : view;
  }

  private async change(change: (files: Files) => Files): Promise<void> {
    const { files: entries } = await this.client.api<WorkspaceView>('GET', this.path);
    const before: Files = new Map();
    const versions = new Map<string, string>();
    for (const { path } of entries.filter((entry) => entry.path.endsWith('.tf'))) {
      const { content, version } = await this.read(path);
      before.set(path, Buffer.from(content ?? ''));
      versions.set(path, version);
    }
    const after = change(before);
    for (const [path, text] of after) {
      if (before.get(path)?.equals(text)) continue;
      const baseVersion = versions.get(path) ?? null;
      await this.client.api('PUT', `${this.path}/file`, { path, content: text.toString(), baseVersion });
    }
    for (const path of before.keys()) {
      if (!after.has(path)) await this.client.api('DELETE', this.pathOfFile(path));
    }
  }

  private pathOfFile(path: string): string {
    return `${this.path}/file?path=${encodeURIComponent(path)}`;
  }

  private read(path: string): Promise<FileView> {
    return this.client.api<FileView>('GET', this.pathOfFile(path));
  }

  private input(line: string): Promise<Ran> {
    const { socket, id } = this;
    const seen = { output: '', printedAt: NaN, wasQueued: false };
    return new Promise<Ran>((resolve, reject) => {
      socket.on('output', ({ workspace, text }) => {
        if (workspace !== id) return;
        seen.output += text;
        seen.printedAt = performance.now();
      });
      socket.on('run', (run) => {
        if (run.workspace !== id) return;
        if (run.status === 'queued') seen.wasQueued ||= run.queuePosition !== null;
        else if (run.status !== 'running') resolve({ ...seen, run });
      });
      socket.on('disconnect', (reason) => reject(new Error(`The socket dropped: ${reason}`)));
      this.client.api('POST', `${this.path}/input`, { line }).catch(reject);
    }).finally(() => socket.off('output').off('run').off('disconnect'));
  }
}

function stamped(text: Buffer): Buffer {
  return Buffer.from(`# sample ${randomUUID()}\n${text.toString().replace(/^# sample .*\n/, '')}`);
}

/** How many of the plans in `output` replace exactly this many objects, and do nothing else. */
export function countPlans(output: string, replaced: number): number {
  const summary = `Plan: ${replaced} to add, 0 to change, ${replaced} to destroy.`;
  return stripVTControlCharacters(output).split(summary).length - 1;
}
