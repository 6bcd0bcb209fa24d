import { spawnSync } from 'node:child_process';
import { messageOf } from '../contract';
import { defaultJailLimits, inJail } from './jail';
import { programIn } from './layout';
import { findOnPath, isExecutable, outputOf } from './programs';
import { jailSetting } from './settings';
import type { JailSupport } from './toolchain';

const timeout = 30_000;

/** Runs a shell that does nothing, in the very jail that a real run gets. Throws what went wrong. */
async function probe(bwrap: string, folder: string): Promise<JailSupport> {
  const version = (await outputOf(bwrap, ['--version'], { env: {}, timeout }))
    .trim()
    .replace(/^bubblewrap /, '');
  const jail = { available: true, bwrap, version } as const;
  const mounts = [
    { from: folder, to: '/workspace', writable: true },
    { from: folder, to: '/planlab/tools' },
  ];
  const idle = { program: '/bin/sh', args: ['-c', ':'], env: {}, cwd: '/workspace' };
  const { program, args, env } = inJail(jail, defaultJailLimits, mounts, idle);
  const { status, signal, stderr, error } = spawnSync(program, args, {
    env,
    timeout,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw error ?? new Error(stderr.trim() || `it ended with ${signal ?? `code ${status}`}`);
  return jail;
}

export async function findJailSupport(toolchainFolder: string): Promise<JailSupport> {
  if (jailSetting() === 'off') {
    return { available: false, reason: 'PLANLAB_JAIL is set to off.', remedy: 'Unset PLANLAB_JAIL.' };
  }
  if (process.platform !== 'linux') {
    return {
      available: false,
      reason: 'The jail uses bubblewrap, which exists only on Linux.',
      remedy: 'Run Planlab on Linux, in a virtual machine or under WSL 2.',
    };
  }

  // A distribution that restricts user namespaces may still allow them to its own bwrap.
  let refusal: string | undefined;
  for (const bwrap of [programIn(toolchainFolder, 'bwrap'), findOnPath('bwrap')]) {
    if (!bwrap || !isExecutable(bwrap)) continue;
    try {
      return await probe(bwrap, toolchainFolder);
    } catch (error) {
      refusal = messageOf(error);
    }
  }
  if (refusal === undefined) {
    return {
      available: false,
      reason: 'bubblewrap is not installed.',
      remedy: 'Install your distribution\'s package, for example with "sudo apt install bubblewrap".',
    };
  }
  return {
    available: false,
    reason: `This system does not let bubblewrap make a jail (${refusal}).`,
    remedy:
      'Allow unprivileged user namespaces. On Ubuntu 24.04 and later, install the bubblewrap package and ' +
      'give it an AppArmor profile that allows them; see docs/installing.md.',
  };
}
