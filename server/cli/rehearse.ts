import type { Command } from 'commander';
import { type EngineFlags, engineOption } from './options';
import { readInput } from './read-input';
import { withEngine } from './with-engine';

interface RehearseFlags extends EngineFlags {
  config: string;
  root?: string;
  workspace?: string;
  keepSecrets?: boolean;
  json?: boolean;
}

async function rehearseInto(file: string, dir: string, flags: RehearseFlags): Promise<void> {
  const [{ checkPlanSize }, { checkTarget, readCode, rehearse, runnerOn, textOfReport, writeRehearsal }] =
    await Promise.all([import('../plan'), import('../rehearse')]);
  const { config, workspace, keepSecrets } = flags;
  checkTarget(dir, config);
  const original = await readInput(file, checkPlanSize);
  const { files, root } = await readCode(config, original, flags.root);
  const { snapshot, report } = await withEngine(flags, (engine) =>
    rehearse({ original, files, root, workspace, keepSecrets }, runnerOn(engine)),
  );
  writeRehearsal(dir, snapshot);
  const engineFlags = flags.engine === 'terraform' ? [] : ['--engine', flags.engine];
  process.stdout.write(
    flags.json
      ? `${JSON.stringify(report, null, 2)}\n`
      : textOfReport(report, ['planlab', 'tf', ...engineFlags, dir]),
  );
  if (!report.same) process.exitCode = 1;
}

export function registerRehearse(program: Command): void {
  program
    .command('rehearse')
    .description('rebuild a real plan in the sandbox, and exit 1 if it plans differently there')
    .argument(
      '<plan>',
      'the output of `terraform show -json <plan file>`, a state file, or - for standard input',
    )
    .argument('<dir>', 'a new or empty folder for the rehearsal')
    .requiredOption(
      '--config <folder>',
      'the root module that made the plan, or its repository; it is only read',
    )
    .option('--root <path>', "the root module's folder inside --config, if the one that fits best is not it")
    .option('--workspace <name>', 'the Terraform workspace that the plan was made in')
    .option('--keep-secrets', 'write sensitive values into <dir> as they are, in place of random ones')
    .option('--json', 'print the comparison as JSON')
    .addOption(engineOption())
    .action(rehearseInto);
}
