import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import { decodeText, messageOf, UserError } from '../contract';

interface ExplainFlags {
  config?: string;
  json?: boolean;
  markdown?: boolean;
  failOnLoss?: boolean;
  allow?: string[];
  allowFile?: string;
}

async function readInput(file: string, checkSize: (bytes: number) => void): Promise<Buffer> {
  if (file === '-' && process.stdin.isTTY) {
    throw new UserError('Nothing is piped in. Try: terraform show -json tfplan | planlab explain -');
  }
  try {
    const found = file === '-' ? undefined : await stat(file);
    if (found?.isDirectory())
      throw new UserError(`${file} is a folder. Give a file. A configuration's folder goes after --config.`);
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

async function readAllowed(file: string | undefined, checkSize: (bytes: number) => void): Promise<string[]> {
  if (file === undefined) return [];
  const { text, problem } = decodeText(await readInput(file, checkSize));
  if (problem) throw new UserError(`${file} ${problem.message}`);
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

async function explain(file: string, flags: ExplainFlags): Promise<void> {
  const { allowLosses, checkPlanSize, explainPlans, markdownReport, readPlans, textReport } =
    await import('../plan');
  const allowed = [...(flags.allow ?? []), ...(await readAllowed(flags.allowFile, checkPlanSize))];
  const plans = readPlans(await readInput(file, checkPlanSize));
  const sources =
    flags.config === undefined ? undefined : await (await import('../plan/node')).readSources(flags.config);
  const view = allowLosses(explainPlans(plans, sources, { graph: false }), allowed);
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
    .action(explain);
}
