import { spawn } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { oneThread } from '../../engine/dialogue';
import { temporaryFolder, toolchain } from '../../engine/testing/workspaces';

/** A shell with the pinned binary and the provider mirror, and nothing else of Planlab's. */
export function bareTerminal(files: Record<string, string>) {
  const home = temporaryFolder();
  const folder = path.join(home, 'work');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  symlinkSync(toolchain.binary, path.join(home, 'terraform'));
  const settings = path.join(home, 'cli.tfrc');
  const mirror = `filesystem_mirror {\n path = ${JSON.stringify(toolchain.mirror)}\n}`;
  writeFileSync(settings, `provider_installation {\n${mirror}\n}\n`);
  const env = { PATH: home, HOME: home, TF_CLI_CONFIG_FILE: settings, CHECKPOINT_DISABLE: '1', ...oneThread };

  /** Types each answer when it is asked for, and echoes it as a terminal does. */
  return (line: string, answers: string[]) =>
    new Promise<{ output: string; stdout: string; prompts: string[]; exitCode: number | null }>((resolve) => {
      const child = spawn('/bin/sh', ['-c', line], { cwd: folder, env });
      const prompts: string[] = [];
      let stdout = '';
      let stderr = '';
      child.stdin.on('error', () => {});
      child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
      child.stdout.setEncoding('utf8').on('data', (text) => {
        stdout += text;
        const label = stdout.slice(stdout.lastIndexOf('\n') + 1);
        if (line.startsWith('echo') || !stripVTControlCharacters(label).endsWith('Enter a value: ')) return;
        const answer = answers[prompts.length];
        if (answer === undefined) return void child.stdin.end();
        prompts.push(label);
        stdout += `${answer}\n`;
        child.stdin.write(`${answer}\n`);
      });
      child.on('close', (exitCode) => resolve({ output: `${stdout}\n${stderr}`, stdout, prompts, exitCode }));
    });
}
