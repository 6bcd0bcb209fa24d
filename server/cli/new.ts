import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../contract';
import { bundledLabsFolder } from '../paths';

export function registerNew(program: Command): void {
  program
    .command('new')
    .description('start a lab of your own, from a small one that verifies')
    .argument('<id>', 'its id, such as resize-a-disk')
    .option('--labs <dir>', 'the folder to create it in', 'labs')
    .action(async (id: string, flags: { labs: string }) => {
      const { idSchema } = await import('../course');
      if (!idSchema.safeParse(id).success) {
        throw new UserError(
          `"${id}" cannot be a lab's id. Use lower-case letters, digits and single hyphens.`,
        );
      }
      const folder = path.join(flags.labs, id);
      if (existsSync(folder)) throw new UserError(`${folder} already exists. Choose another id.`);
      if (id === 'examples' || existsSync(path.join(bundledLabsFolder, id))) {
        throw new UserError(`Planlab already uses the id "${id}". Choose another.`);
      }
      cpSync(path.join(bundledLabsFolder, '.template'), folder, { recursive: true });
      const notebook = path.join(folder, 'lab.md');
      const title = id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
      writeFileSync(notebook, readFileSync(notebook, 'utf8').replace(/^title: .*$/m, `title: '${title}'`));
      console.log(`Created ${folder}. Next:\n`);
      console.log(`  planlab verify ${id} --labs ${flags.labs}\n  planlab serve --labs ${flags.labs}`);
    });
}
