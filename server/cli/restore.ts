import path from 'node:path';
import type { Command } from 'commander';
import { type DataDirFlags, dataDirOption } from './data-dir';
import { holdSignals } from './hold-signals';

export function registerRestore(program: Command): void {
  program
    .command('restore')
    .description('replace progress and workspaces with a backup, while Planlab is stopped')
    .argument('<file>', 'a file written by planlab backup')
    .addOption(dataDirOption())
    .action(async (file: string, { dataDir }: DataDirFlags) => {
      const [{ restore }, { migrations }] = await Promise.all([import('../store'), import('../http')]);
      holdSignals();
      const earlier = restore(dataDir, path.resolve(file), migrations);
      console.log(`Restored ${file} into ${dataDir}.`);
      if (!earlier) return;
      const condition = earlier.damage ?? 'can be restored in its turn';
      console.log(`What was there is in ${earlier.file}, which ${condition}.`);
    });
}
