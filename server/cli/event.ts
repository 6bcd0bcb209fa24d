import type { Command } from 'commander';
import { UserError } from '../contract';
import { engineOption, labFolders, labsOption, type EngineFlags, type LabsFlags } from './options';
import { withEngine } from './with-engine';

export function registerEvent(program: Command): void {
  program
    .command('event')
    .description("fire one of a checked-out task's events")
    .argument('<dir>', 'a folder that "planlab checkout" wrote')
    .argument('<event>', 'as "planlab checkout" listed it')
    .addOption(labsOption())
    .addOption(engineOption())
    .action(async (folder: string, id: string, flags: EngineFlags & LabsFlags) => {
      const { loadOneTask, readCheckout, updateFolder } = await import('../checkout');
      const { playSteps } = await import('../course');
      const { readFolder } = await import('../engine');
      const checkout = readCheckout(folder);
      const task = loadOneTask(
        labFolders({ labs: flags.labs ?? checkout.labs }),
        checkout.lab,
        checkout.task,
      );
      const event = Object.entries(task.events).find(([known]) => known === id)?.[1];
      if (!event) {
        const known = Object.keys(task.events).join(', ') || 'none';
        throw new UserError(`This task has no event "${id}". Its events are: ${known}.`);
      }
      const before = readFolder(folder);
      const { snapshot } = await withEngine(flags, (engine) =>
        playSteps(engine, before, event.steps, { task }),
      );
      updateFolder(folder, before, snapshot);
      console.log(`${event.title}\n\n${event.text.trim()}`);
    });
}
