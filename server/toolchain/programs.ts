import { execFile } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import { executableName } from './layout';

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, executableName(name)))
    .find(isExecutable);
}

/** Resolves with what the program printed; rejects with the last lines of its complaint. */
export function outputOf(
  program: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv; timeout?: number; signal?: AbortSignal } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile(
      program,
      args,
      { maxBuffer: 64 * 2 ** 20, ...options },
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const complaint = (stderr.trim() || stdout.trim() || error.message).split('\n').slice(-12).join('\n');
        reject(new Error(error.killed ? `${path.basename(program)} did not finish in time` : complaint));
      },
    );
    child.stdin?.end();
  });
}

/** The user's environment, for its proxies and certificates, without what would change a command. */
export function engineEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^(TF|TOFU)_/.test(name));
  return { ...Object.fromEntries(kept), CHECKPOINT_DISABLE: '1' };
}
