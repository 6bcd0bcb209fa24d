import { type Fix, type Loss, type ProvenFix, UserError } from '../contract';
import type { Engine, RunOptions, Snapshot } from '../engine';
import { applyEdits } from '../plan';
import { RecentCache } from '../store';
import { diffFiles } from './diff';
import { LatestOnly } from './latest-only';
import { explain } from './plans';
import type { Snapshots } from './snapshots';
import { tryOnCopy } from './trial';
import type { Workspace } from './workspace';
import type { Workspaces } from './workspaces';

const mostCandidates = 8;
const cachedCharacters = 4_000_000;

/** A move gives an object another address, so it is known by the one that it has in state. */
function identityOf(loss: Loss): string {
  return `${loss.previousAddress ?? loss.address} ${loss.deposed ?? ''}`;
}

function withTexts(snapshot: Snapshot, texts: Iterable<[string, string]>): Snapshot {
  const files = new Map(snapshot.files);
  for (const [path, text] of texts) files.set(path, Buffer.from(text));
  return { ...snapshot, files };
}

/** The explainer's suggestions, each kept only if a real plan on a copy shows that it removes a loss. */
export class Fixes {
  private readonly proofs = new LatestOnly<ProvenFix[]>();
  private readonly bySnapshot = new RecentCache<ProvenFix[]>(
    cachedCharacters,
    (fixes) => JSON.stringify(fixes).length + 100,
  );

  constructor(
    private readonly engine: Engine,
    private readonly snapshots: Snapshots,
    private readonly workspaces: Workspaces,
  ) {}

  async proven(id: string): Promise<ProvenFix[]> {
    const workspace = this.workspaces.get(id);
    return (
      this.bySnapshot.get(workspace.head) ??
      this.proofs.run(id, workspace.head, (signal) => this.prove(workspace, signal))
    );
  }

  async apply(id: string, fixId: string): Promise<void> {
    const { head } = this.workspaces.get(id);
    const fix = (await this.proven(id)).find((candidate) => candidate.id === fixId);
    if (!fix || this.workspaces.get(id).head !== head) {
      throw new UserError(
        'No plan shows that this fix helps the files as they are now. Plan again.',
        'conflict',
      );
    }
    const texts = fix.files.map(({ path, after }): [string, string] => [path, after ?? '']);
    this.workspaces.commit(id, { kind: 'fix', label: fix.title }, (current) => withTexts(current, texts));
  }

  private async prove(workspace: Workspace, signal: AbortSignal): Promise<ProvenFix[]> {
    const { head, learner } = workspace;
    const snapshot = this.snapshots.current(workspace);
    const options: RunOptions = { owner: learner, signal };
    const { losses } = await this.plan(snapshot, options);
    const suggested = losses.flatMap(({ fixes }) => fixes).filter(({ edits }) => edits?.length);
    const candidates = [...new Map(suggested.map((fix) => [fix.id, fix])).values()].slice(0, mostCandidates);
    const proven: ProvenFix[] = [];
    for (const fix of candidates) proven.push(...(await this.tryOut(fix, snapshot, losses, options)));
    this.bySnapshot.set(head, proven);
    return proven;
  }

  private async tryOut(
    fix: Fix,
    snapshot: Snapshot,
    losses: Loss[],
    options: RunOptions,
  ): Promise<ProvenFix[]> {
    const fixed = withTexts(
      snapshot,
      applyEdits(fix.edits ?? [], (file) => snapshot.files.get(file)?.toString()),
    );
    const files = diffFiles(snapshot.files, fixed.files);
    if (files.some(({ opaque }) => opaque)) return [];
    const after = await this.plan(fixed, options);
    const before = new Set(losses.map(identityOf));
    const remaining = new Set(after.losses.map(identityOf));
    const saves = losses.filter((loss) => !remaining.has(identityOf(loss))).map(({ address }) => address);
    const helps = after.succeeded && saves.length > 0 && [...remaining].every((object) => before.has(object));
    return helps ? [{ id: fix.id, title: fix.title, cost: fix.cost, saves, files }] : [];
  }

  private async plan(
    snapshot: Snapshot,
    options: RunOptions,
  ): Promise<{ succeeded: boolean; losses: Loss[] }> {
    const { outcome, exitCode, planJson } = await tryOnCopy(this.engine, snapshot, ['plan'], options);
    if (outcome !== 'exited') throw new UserError('The trial plan did not finish. Try again.', 'conflict');
    const losses = planJson === undefined ? [] : (await explain(planJson, snapshot, { graph: false })).losses;
    return { succeeded: exitCode === 0 && planJson !== undefined, losses };
  }
}
