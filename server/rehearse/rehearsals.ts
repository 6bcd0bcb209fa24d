import type { Piscina } from 'piscina';
import {
  maxUploadBytes,
  type NewRehearsalRequest,
  type RehearsalView,
  uploadTooLarge,
  UserError,
} from '../contract';
import { checkNames, describeLimit, type Engine } from '../engine';
import { code, verdictOf } from '../plan';
import type { Playgrounds } from '../playground';
import { checkSize } from '../workbench';
import { planCommand, textOfReport } from './report';
import { type Runner, runnerOn } from './runner';
import { rehearseInThread, startPool } from './threads/pool';

const reportFile = 'rehearsal.txt';
const longestTitle = 80;
const longestCommandShown = 200;

/** Opens rehearsals as playgrounds. Nothing is stored until one is ready. */
export class Rehearsals {
  private pool?: Promise<Piscina>;
  private readonly underWay = new Set<string>();

  constructor(
    private readonly engine: Engine,
    private readonly playgrounds: Playgrounds,
  ) {}

  async open(learner: string, request: NewRehearsalRequest, signal: AbortSignal): Promise<RehearsalView> {
    this.checkLimits(request);
    this.playgrounds.checkRoom(learner);
    if (this.underWay.has(learner))
      throw new UserError('You have a rehearsal under way. Wait for it to end.', 'busy');
    this.underWay.add(learner);
    try {
      const pool = await (this.pool ??= startPool());
      const { snapshot, report, folder } = await rehearseInThread(
        pool,
        request,
        this.runnerFor(learner, signal),
      );
      const files = new Map([
        [reportFile, Buffer.from(textOfReport(report, ['terraform']))],
        ...snapshot.files,
      ]);
      checkNames(files.keys());
      checkSize(files, this.engine.limits);
      const command = planCommand(report, ['terraform']);
      const next =
        command.length > longestCommandShown
          ? 'The command that repeats it, and the details, are'
          : `Run ${code(command)}. The details are`;
      const title = `Rehearsal of ${[folder, report.root].filter(Boolean).join('/') || `a ${report.source}`}`;
      const { id } = this.playgrounds.openSnapshot(
        learner,
        title.slice(0, longestTitle),
        { ...snapshot, files },
        [`${verdictOf(report)} ${next} in ${code(reportFile)}.`],
      );
      return { playground: id, report };
    } finally {
      this.underWay.delete(learner);
    }
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private checkLimits({ original, files }: NewRehearsalRequest): void {
    const { limits } = this.engine;
    const bytes = files.reduce((total, { base64 }) => total + Buffer.byteLength(base64, 'base64'), 0);
    if (bytes + Buffer.byteLength(original, 'base64') > maxUploadBytes) throw new UserError(uploadTooLarge);
    if (files.length > limits.workspaceFiles || bytes > limits.workspaceBytes) {
      throw new UserError(`These files are over ${describeLimit('workspace', limits)}.`);
    }
  }

  private runnerFor(owner: string, signal: AbortSignal): Runner {
    const runner = runnerOn(this.engine, { owner, signal });
    return {
      ...runner,
      async run(...run) {
        const trial = await runner.run(...run);
        if (signal.aborted) throw new UserError('The rehearsal was cancelled.');
        return trial;
      },
    };
  }
}
