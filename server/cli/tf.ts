import path from 'node:path';
import { isatty } from 'node:tty';
import type { Command } from 'commander';
import type { FolderCommand } from '../engine';
import { type EngineFlags, engineOption } from './options';

async function tf(folder: string, typedArgs: string[], flags: EngineFlags): Promise<void> {
  const [{ createEngine }, { ensureToolchain }] = await Promise.all([
    import('../engine'),
    import('../toolchain'),
  ]);
  const toolchain = await ensureToolchain({
    engine: flags.engine,
    onProgress: (message) => console.error(message),
  });
  const args = typedArgs[0] === '--' ? typedArgs.slice(1) : typedArgs;
  if (!toolchain.jail.available && args.includes('init')) {
    console.error(
      `Planlab: Terraform runs without a jail here, with your own access. ${toolchain.jail.reason}`,
    );
  }

  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  const attended = isatty(0);
  const command: FolderCommand = {
    folder: path.resolve(folder),
    args,
    env: { ...process.env },
    // The console edits its own line, for which it needs the terminal itself.
    stdin: { inherit: attended && args.includes('console') ? 'terminal' : 'input' },
    attended,
  };
  const engine = createEngine({ toolchain, mayFetch: true });
  process.exitCode = await engine
    .runInFolder(command, { signal: controller.signal, write: (text, stream) => process[stream].write(text) })
    .finally(() => engine.close());
}

export function registerTf(program: Command): void {
  program
    .command('tf')
    .description('run Terraform in a folder, against the sandbox cloud kept in its .planlab/')
    .argument('<dir>', 'the folder that holds the configuration')
    .argument('[arguments...]', "Terraform's own arguments, such as: plan -out=tfplan")
    .addOption(engineOption())
    .passThroughOptions()
    .action(tf);
}
