import { type FixTrials, type PlanSource, type ProvenFix, UserError } from '../contract';
import type { Engine } from '../engine';
import { RecentCache } from '../store';
import type { Announcements } from './announcements';
import { type Trial, type Trials, tryFixes } from './fix-trials';
import { LatestOnly } from './latest-only';
import { makeFix, setupFor } from './make-fix';
import type { Plans } from './plans';
import type { Snapshots } from './snapshots';
import type { Terminal } from './terminal';
import type { Workspace } from './workspace';
import type { Workspaces } from './workspaces';

const cachedCharacters = 4_000_000;

interface Parts {
  engine: Engine;
  snapshots: Snapshots;
  workspaces: Workspaces;
  plans: Plans;
  terminal: Terminal;
  announcements: Announcements;
}

function outOfDate(): UserError {
  return new UserError(
    'No plan shows that this fix helps the files as they are now. Plan again.',
    'conflict',
  );
}

/** Tries the fixes for a workspace's live plan or its last command's, and applies one that was seen to help. */
export class Fixes {
  private readonly running = { live: new LatestOnly<Trials>(), command: new LatestOnly<Trials>() };
  private readonly done = new RecentCache<Trials>(
    cachedCharacters,
    (trials) => JSON.stringify(trials).length,
  );

  constructor(private readonly parts: Parts) {
    parts.announcements.on('changed', ({ workspace: { id, head } }) => {
      this.running.live.cancelUnless(id, this.version(head, undefined));
      this.running.command.cancelUnless(id, this.version(head, parts.plans.lastCommand(id)));
    });
  }

  async tried(id: string, source: PlanSource): Promise<FixTrials> {
    const { lost, fixes } = await this.trials(this.parts.workspaces.get(id), source);
    return { lost, fixes: fixes.map(({ steps: _steps, ...fix }) => fix) };
  }

  async proven(id: string): Promise<ProvenFix[]> {
    const { fixes } = await this.tried(id, 'live');
    return fixes.filter(({ outcome, files }) => outcome === 'helps' && files.length > 0);
  }

  async apply(id: string, fixId: string, source: PlanSource): Promise<void> {
    const { workspaces, terminal } = this.parts;
    const workspace = workspaces.get(id);
    const { fixes } = await this.trials(workspace, source);
    const fix = fixes.find((each) => each.id === fixId && each.outcome === 'helps' && each.applies);
    if (!fix) throw outOfDate();
    if (fix.steps.every(({ commands, flags }) => !commands && !flags))
      return this.commit(workspace, fix, source);
    // State and the run context must not change under a question that is waiting for its `yes`.
    terminal.checkFree(id);
    await workspaces.inTurn(id, () => this.commit(workspace, fix, source));
  }

  private async commit(workspace: Workspace, fix: Trial, source: PlanSource): Promise<void> {
    const { id, head, learner } = workspace;
    const { engine, snapshots, workspaces } = this.parts;
    let setup = setupFor(snapshots.current(workspace), this.lineOf(id, source));
    for (const step of fix.steps) {
      const made = await makeFix(engine, setup, step, { owner: learner });
      if ('refusal' in made) throw outOfDate();
      setup = made;
    }
    if (workspaces.get(id).head !== head) throw outOfDate();
    workspaces.commit(id, { kind: 'fix', label: fix.title }, () => setup.snapshot);
  }

  private lineOf(id: string, source: PlanSource): string | undefined {
    return source === 'command' ? this.parts.plans.lastCommand(id) : undefined;
  }

  private version(head: string, line: string | undefined): string {
    return `${head} ${line ?? ''}`;
  }

  private async trials(workspace: Workspace, source: PlanSource): Promise<Trials> {
    const { id, head, learner } = workspace;
    const { engine, snapshots } = this.parts;
    const line = this.lineOf(id, source);
    const version = this.version(head, line);
    return (
      this.done.get(version) ??
      this.running[source].run(id, version, async (signal) => {
        const setup = setupFor(snapshots.current(workspace), line);
        const trials = await tryFixes(engine, setup, { owner: learner, signal, priority: 'background' });
        this.done.set(version, trials);
        return trials;
      })
    );
  }
}
