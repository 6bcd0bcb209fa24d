import { existsSync } from 'node:fs';
import path from 'node:path';
import { Option, type Command } from 'commander';
import { decodeText, type PlanView, UserError } from '../contract';
import type { Plan, Sources } from '../plan';
import { type EngineFlags, engineOption } from './options';
import { readInput } from './read-input';

interface ExplainFlags extends EngineFlags {
  try?: boolean;
  config?: string;
  json?: boolean;
  markdown?: boolean;
  failOnLoss?: boolean;
  allow?: string[];
  allowFile?: string;
}

async function readAllowed(file: string | undefined, checkSize: (bytes: number) => void): Promise<string[]> {
  if (file === undefined) return [];
  const { text, problem } = decodeText(await readInput(file, checkSize));
  if (problem) throw new UserError(`${file} ${problem.message}`);
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

/** The folder that `planlab tf` works in, at or above a root module. */
function sandboxAround(folder: string): string | undefined {
  if (existsSync(path.join(folder, '.planlab', 'sandbox.json'))) return folder;
  return path.dirname(folder) === folder ? undefined : sandboxAround(path.dirname(folder));
}

async function tryWherePossible(
  view: PlanView,
  [plan, another]: Plan[],
  sources: Sources | undefined,
  flags: ExplainFlags,
): Promise<PlanView> {
  const config = path.resolve(flags.config ?? '');
  const folder = sources && sandboxAround(config);
  if (!sources || !folder || !plan || another) {
    if (!flags.try) return view;
    throw new UserError(
      '--try needs one plan, and --config with a folder that has a sandbox. `planlab tf` and `planlab rehearse` make such folders.',
    );
  }
  if (flags.try === false || view.losses.length === 0) return view;
  const { withTriedFixes } = await import('./explain-trials');
  return withTriedFixes(view, {
    plan,
    sources,
    folder,
    config,
    engine: flags.engine,
    insists: flags.try === true,
  });
}

async function explain(file: string, flags: ExplainFlags): Promise<void> {
  const { allowLosses, checkPlanSize, explainPlans, markdownReport, readPlans, textReport } =
    await import('../plan');
  const allowed = [...(flags.allow ?? []), ...(await readAllowed(flags.allowFile, checkPlanSize))];
  const plans = readPlans(await readInput(file, checkPlanSize));
  const sources =
    flags.config === undefined ? undefined : await (await import('../plan/node')).readSources(flags.config);
  const explained = allowLosses(explainPlans(plans, sources, { graph: false }), allowed);
  const view = await tryWherePossible(explained, plans, sources, flags);
  const { losses, partial, warnings, notes = [] } = view;
  if (flags.json) {
    for (const warning of warnings) console.error(`Warning: ${warning}`);
    for (const note of notes) console.error(`Note: ${note}`);
    process.stdout.write(`${JSON.stringify({ losses, partial }, null, 2)}\n`);
  } else {
    process.stdout.write(flags.markdown ? markdownReport(view) : textReport(view));
  }
  if (!flags.failOnLoss) return;
  if (losses.some((loss) => !loss.allowed)) process.exitCode = 1;
  else if (partial) process.exitCode = 2;
}

export function registerExplain(program: Command): void {
  program
    .command('explain')
    .description('say why a plan replaces or destroys each object (needs no Terraform)')
    .argument(
      '<plan>',
      'the output of `terraform show -json <plan file>` or the text of a plan, up to 200 MB, or - for standard input',
    )
    .option('--config <dir>', "the root module's folder, to follow locals and name the responsible lines")
    .addOption(new Option('--json', 'print the losses as JSON').conflicts('markdown'))
    .option('--markdown', 'print Markdown, for a pull request')
    .option(
      '--fail-on-loss',
      'exit 1 if any object would be replaced or destroyed, and 2 if the plan failed or is cut short',
    )
    .option(
      '--allow <address>',
      'a loss that is intended and does not fail; may be repeated',
      (address: string, others: string[] = []) => [...others, address],
    )
    .option('--allow-file <file>', 'a file of such addresses, one on each line')
    .option('--try', 'try the fixes even without a jail; they are tried anyway if --config has a sandbox')
    .option('--no-try', 'run no Terraform, and leave the fixes untried')
    .addOption(engineOption())
    .action(explain);
}
