import type { Command } from 'commander';
import { messageOf, type Outcome, UserError, type Verdict } from '../contract';
import { engineOption, labFolders, labsOption, type EngineFlags, type LabsFlags } from './options';
import { withEngine } from './with-engine';

const exitCodes: Record<Outcome, number> = { passed: 0, 'not-yet': 1, 'cannot-grade': 2, fault: 3 };

function ungraded(outcome: Outcome, error: unknown): Verdict {
  return { outcome, summary: messageOf(error), rules: [] };
}

async function check(folder: string, flags: EngineFlags & LabsFlags): Promise<Verdict> {
  const { loadOneTask, readCheckout } = await import('../checkout');
  const { readFolder } = await import('../engine');
  const { grade } = await import('../grading');
  try {
    const { lab, task: id, labs, start } = readCheckout(folder);
    const task = loadOneTask(labFolders({ labs: flags.labs ?? labs }), lab, id);
    const submitted = readFolder(folder);
    return await withEngine(flags, (engine) => grade(engine, task, start, submitted)).catch(
      (error: unknown) => ungraded('fault', error),
    );
  } catch (error) {
    return ungraded(error instanceof UserError ? 'cannot-grade' : 'fault', error);
  }
}

export function registerCheck(program: Command): void {
  program
    .command('check')
    .description('grade a checked-out task, leaving its folder as it is')
    .argument('<dir>', 'a folder that "planlab checkout" wrote')
    .option('--json', 'print the verdict as JSON')
    .addOption(labsOption())
    .addOption(engineOption())
    .addHelpText('after', '\nExits 0 passed, 1 not yet, 2 cannot be graded, 3 grader fault.')
    .action(async (folder: string, flags: EngineFlags & LabsFlags & { json?: boolean }) => {
      const { describeVerdict } = await import('../checkout');
      const verdict = await check(folder, flags);
      console.log(flags.json ? JSON.stringify(verdict, null, 2) : describeVerdict(verdict));
      process.exitCode = exitCodes[verdict.outcome];
    });
}
