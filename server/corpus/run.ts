import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { z } from 'zod';
import { UserError } from '../contract';
import { createEngine } from '../engine';
import { ensureToolchain } from '../toolchain';
import { reportOn } from './report';
import { findRoots } from './roots';
import { tryRoot, type Trial } from './trial';

const count = z.coerce.number().int().positive().optional();
const flagsSchema = z.object({
  sample: count,
  jobs: count,
  seconds: count,
  offline: z.boolean().default(false),
  log: z.string().optional(),
});

/** The same roots on every machine, wherever the folder is. */
function sampled(top: string, size: number | undefined): string[] {
  const rank = (root: string): string => createHash('sha256').update(path.relative(top, root)).digest('hex');
  return findRoots(top)
    .sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
    .slice(0, size);
}

async function measure(folders: string[], given: unknown): Promise<void> {
  const flags = flagsSchema.safeParse(given).data;
  if (!flags) throw new UserError('--sample, --jobs and --seconds each take a whole number above 0.');
  const { sample, jobs = availableParallelism(), seconds, offline, log } = flags;
  const waiting = folders.flatMap((folder) => sampled(folder, sample));
  if (waiting.length === 0) throw new UserError('There is no root module in these folders.');
  const toolchain = await ensureToolchain();
  if (!toolchain.jail.available) {
    throw new UserError(
      'Other people\'s code is run only in the jail. "planlab doctor" says why there is none.',
    );
  }
  const engine = createEngine({
    toolchain,
    mayFetch: !offline,
    concurrency: jobs,
    limits: seconds ? { seconds } : {},
  });
  const trials: Trial[] = [];
  async function work(): Promise<void> {
    for (let root = waiting.shift(); root !== undefined; root = waiting.shift()) {
      const trial = await tryRoot(engine, root);
      trials.push(trial);
      console.error(`${trial.verdict.padEnd(12)}${path.relative('.', root)}`);
      if (log) appendFileSync(log, `${JSON.stringify(trial)}\n`);
    }
  }
  await Promise.all(Array.from({ length: jobs }, work)).finally(() => engine.close());
  console.log(reportOn(trials));
}

const program = new Command('npm run corpus --')
  .description('Runs init, apply and plan on each root module under the folders, in the jail.')
  .argument('<folder...>')
  .option('--sample <n>', 'try only this many roots of each folder')
  .option('--jobs <n>', 'how many roots to run at once')
  .option('--seconds <n>', 'the time limit of each command')
  .option('--offline', 'fetch nothing: use what "planlab fetch --for-workshops" has brought')
  .option('--log <file>', "add a line of JSON for each root, with a failure's output")
  .action(measure);

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof UserError)) throw error;
  program.error(error.message, { exitCode: 2 });
});
