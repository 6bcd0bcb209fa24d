import type { Command } from 'commander';
import { messageOf, UserError } from '../contract';
import type { Toolchain } from '../toolchain';
import { requireDatabaseSupport } from './database-support';
import { engineOption, type EngineFlags } from './options';

type Outcome = { ok: true } | { ok: false; problem: string };
type Checkup = Toolchain & { database: Outcome; plan: Outcome };

function outcomeOf(trial: Promise<void>): Promise<Outcome> {
  return trial.then(
    () => ({ ok: true }),
    (error: unknown) => ({ ok: false, problem: messageOf(error) }),
  );
}

function linesOf(outcome: Outcome, success: string): string[] {
  return outcome.ok ? [success] : `FAILED. ${outcome.problem}`.split('\n');
}

function report({ engine, version, binary, providers, mirror, jail, database, plan }: Checkup): string {
  const jailLines = jail.available
    ? [`on, with bubblewrap ${jail.version}`, jail.bwrap]
    : [
        `off. ${jail.reason}`,
        'Solo use needs none, but a configuration then runs with your own access to files and the network.',
        jail.remedy,
      ];
  const rows: [string, string[]][] = [
    ['node', [`${process.versions.node} on ${process.platform} ${process.arch}`]],
    [engine, [version, binary]],
    ['providers', [providers.map((provider) => `${provider.name} ${provider.version}`).join(', '), mirror]],
    ['jail', jailLines],
    ['database', linesOf(database, 'libsql loads')],
    ['plan', linesOf(plan, 'a small plan worked, with the sandbox and with real providers')],
  ];
  const width = 12;
  return rows.map(([label, lines]) => label.padEnd(width) + lines.join(`\n${' '.repeat(width)}`)).join('\n');
}

async function doctor(flags: EngineFlags & { json?: boolean }): Promise<void> {
  const [{ ensureToolchain }, { runTrialPlan }] = await Promise.all([
    import('../toolchain'),
    import('./doctor-plan'),
  ]);
  const toolchain = await ensureToolchain({ engine: flags.engine, thorough: true });
  const database = await outcomeOf(requireDatabaseSupport());
  const plan = await outcomeOf(runTrialPlan(toolchain));
  const checkup = { ...toolchain, database, plan, ready: database.ok && plan.ok };
  console.log(flags.json ? JSON.stringify(checkup, null, 2) : `${report(checkup)}\n`);
  if (!checkup.ready) throw new UserError('Planlab is not ready. The report above says what failed.');
  if (!flags.json) console.log('Planlab is ready.');
}

export function registerDoctor(program: Command): void {
  program
    .command('doctor')
    .description('fetch whatever is missing or damaged, run a small plan, and report versions and the jail')
    .addOption(engineOption())
    .option('--json', 'print the report as JSON')
    .action(doctor);
}
