import path from 'node:path';
import type { Command } from 'commander';
import { type DataDirFlags, dataDirOption } from './data-dir';
import { holdSignals } from './hold-signals';

export function registerBackup(program: Command): void {
  program
    .command('backup')
    .description('copy all progress and workspaces into one file, even while Planlab is running')
    .argument('<file>', 'the file to write')
    .addOption(dataDirOption())
    .action(async (file: string, { dataDir }: DataDirFlags) => {
      const [{ backUp }, { migrations }] = await Promise.all([import('../store'), import('../http')]);
      holdSignals();
      backUp(dataDir, path.resolve(file), migrations);
      console.log(`Backed up ${dataDir} to ${file}.`);
    });
}
