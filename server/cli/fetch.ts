import path from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../contract';
import { type EngineFlags, engineOption } from './options';

interface FetchFlags extends EngineFlags {
  forWorkshops?: boolean;
  upgrade?: boolean;
}

async function fetchFor(
  folder: string,
  { engine, forWorkshops = false, upgrade = false }: FetchFlags,
): Promise<void> {
  const [{ fetchAhead }, { cacheFolder, ensureToolchain }] = await Promise.all([
    import('../engine'),
    import('../toolchain'),
  ]);
  const toolchain = await ensureToolchain({ engine });
  const problems = await fetchAhead(path.resolve(folder), {
    toolchain,
    forWorkshops,
    afresh: upgrade,
    say: console.error,
  });
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  console.log(
    `All that ${folder} needs is in ${cacheFolder()}${forWorkshops ? ', and workshops may use it' : ''}.`,
  );
}

export function registerFetch(program: Command): void {
  program
    .command('fetch')
    .description('fetch the modules and providers that a folder of Terraform needs, for use with no network')
    .argument('<dir>', 'a folder with configurations in it or below it')
    .option('--for-workshops', "let a workshop's learners use them")
    .option('--upgrade', 'look for newer versions than those in the cache')
    .addOption(engineOption())
    .action(fetchFor);
}
