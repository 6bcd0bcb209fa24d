import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { describeMadeLab, UserError } from '../contract';
import { bundledLabsFolder } from '../paths';
import { type EngineFlags, engineOption } from './options';
import { withEngine } from './with-engine';

interface NewFlags extends EngineFlags {
  labs: string;
  from?: string;
}

function fromTemplate(folder: string, title: string): void {
  cpSync(path.join(bundledLabsFolder, '.template'), folder, { recursive: true });
  const notebook = path.join(folder, 'lab.md');
  writeFileSync(notebook, readFileSync(notebook, 'utf8').replace(/^title: .*$/m, `title: '${title}'`));
}

async function newLab(id: string, flags: NewFlags): Promise<void> {
  const [{ checkLabId, makeLab }, { readFolder, writeFiles }] = await Promise.all([
    import('../authoring'),
    import('../engine'),
  ]);
  checkLabId(id);
  const folder = path.join(flags.labs, id);
  if (existsSync(folder)) throw new UserError(`${folder} already exists. Choose another id.`);
  const title = id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
  if (flags.from === undefined) {
    fromTemplate(folder, title);
  } else {
    const versions = [readFolder(flags.from)];
    const { files, summary } = await withEngine(flags, (engine) => makeLab(engine, { id, title }, versions));
    writeFiles(folder, files);
    console.log(`${describeMadeLab(summary).join('\n')}\n`);
  }
  console.log(`Created ${folder}. Next:\n`);
  console.log(`  planlab verify ${id} --labs ${flags.labs}\n  planlab serve --labs ${flags.labs}`);
}

export function registerNew(program: Command): void {
  program
    .command('new')
    .description('start a lab of your own, from a small one that verifies or from an incident')
    .argument('<id>', 'its id, such as resize-a-disk')
    .option('--labs <dir>', 'the folder to create it in', 'labs')
    .option('--from <dir>', 'a folder of "planlab tf" or "planlab rehearse" whose plan loses something')
    .addOption(engineOption())
    .action(newLab);
}
