import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import { messageOf, UserError } from '../contract';

interface ExplainFlags {
  config?: string;
  json?: boolean;
  markdown?: boolean;
  failOnLoss?: boolean;
}

async function readInput(file: string, checkSize: (bytes: number) => void): Promise<Buffer> {
  if (file === '-' && process.stdin.isTTY) {
    throw new UserError('Nothing is piped in. Try: terraform show -json tfplan | planlab explain -');
  }
  try {
    const found = file === '-' ? undefined : await stat(file);
    if (found?.isDirectory())
      throw new UserError(`${file} is a folder. Give a plan's JSON file, and the folder with --config.`);
    checkSize(found?.size ?? 0);
    const chunks: Buffer[] = [];
    let size = 0;
    // A pipe has no size until it ends.
    for await (const chunk of (found ? createReadStream(file) : process.stdin) as AsyncIterable<Buffer>) {
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UserError(`Cannot read ${file}: ${missing ? 'there is no such file' : messageOf(error)}.`);
  }
}

async function explain(file: string, flags: ExplainFlags): Promise<void> {
  const { checkPlanSize, explainPlan, markdownReport, readPlan, textReport } = await import('../plan');
  const plan = readPlan(await readInput(file, checkPlanSize));
  const sources =
    flags.config === undefined
      ? undefined
      : await (await import('../plan/node')).readSources(flags.config, plan);
  const view = explainPlan(plan, sources, { graph: false });
  if (flags.json) {
    for (const warning of view.warnings) console.error(`Warning: ${warning}`);
    process.stdout.write(`${JSON.stringify({ losses: view.losses }, null, 2)}\n`);
  } else {
    process.stdout.write(flags.markdown ? markdownReport(view) : textReport(view));
  }
  if (flags.failOnLoss && view.losses.length > 0) process.exitCode = 1;
}

export function registerExplain(program: Command): void {
  program
    .command('explain')
    .description('say why a plan replaces or destroys each object (needs no Terraform)')
    .argument(
      '<plan.json>',
      'the output of `terraform show -json <plan file>`, up to 200 MB, or - for standard input',
    )
    .option('--config <dir>', "the root module's folder, to follow locals and name the responsible lines")
    .addOption(new Option('--json', 'print the losses as JSON').conflicts('markdown'))
    .option('--markdown', 'print Markdown, for a pull request')
    .option('--fail-on-loss', 'exit 1 if any object would be replaced or destroyed')
    .action(explain);
}
