import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { release } from 'node:os';
import { packageRoot } from '../paths';
import type { JailSupport } from './toolchain';

/** The limits that shape a jail. A system may refuse them, so the probe for a jail sets them too. */
export const defaultJailLimits = { memoryBytes: 2 ** 30, processes: 128, workspaceBytes: 32 * 2 ** 20 };
export type JailLimits = typeof defaultJailLimits;

export interface Mount {
  from: string;
  to: string;
  writable?: boolean;
}

export interface Launch {
  program: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
  /** Whether `program` is bubblewrap, which reports the pid of the real program on descriptor 3. */
  jailed: boolean;
}

// Enough for local-exec to find a shell and the usual tools. /usr/local and /etc stay out of sight.
const systemFolders = [
  '/usr/bin',
  '/usr/lib',
  '/usr/lib64',
  '/usr/libexec',
  '/bin',
  '/lib',
  '/lib64',
  '/etc/alternatives',
];
const prlimit = '/usr/bin/prlimit';
const versionOrder = new Intl.Collator('en', { numeric: true });

function isAtLeast(version: string, wanted: string): boolean {
  return versionOrder.compare(/\d+\.\d+/.exec(version)?.[0] ?? '0', wanted) >= 0;
}

function findSystemMounts(): string[] {
  const present = systemFolders.filter((folder) => existsSync(folder));
  const mounts = present.flatMap((folder) =>
    lstatSync(folder).isSymbolicLink()
      ? ['--symlink', readlinkSync(folder), folder]
      : ['--ro-bind', folder, folder],
  );
  // A global install puts the labs' solutions under /usr/lib.
  const own = realpathSync(packageRoot);
  const exposed = present.some((folder) => own.startsWith(`${folder}/`));
  return exposed ? [...mounts, '--tmpfs', own, '--remount-ro', own] : mounts;
}

let systemMounts: string[] | undefined;

/** The kernel's own caps stand behind the watchdog, which looks only every so often. */
function resourceLimits(limits: JailLimits): string[] {
  if (!existsSync(prlimit)) return [];
  // Before Linux 5.14 this count took in every thread of the user, inside the jail or not.
  const threads = isAtLeast(release(), '5.14') ? [`--nproc=${Math.max(1024, limits.processes * 8)}`] : [];
  return [
    prlimit,
    `--data=${limits.memoryBytes * 2}`,
    `--fsize=${limits.workspaceBytes + 1}`,
    '--core=0',
    ...threads,
  ];
}

export function inJail(
  jail: JailSupport & { available: true },
  limits: JailLimits,
  mounts: Mount[],
  { program, args, env, cwd = '/' }: Omit<Launch, 'jailed'>,
): Launch {
  systemMounts ??= findSystemMounts();
  const recent = isAtLeast(jail.version, '0.8');
  return {
    program: jail.bwrap,
    jailed: true,
    env: { PATH: '/usr/bin:/bin', ...env, HOME: '/tmp', TMPDIR: '/tmp' },
    args: [
      ['--unshare-all', '--unshare-user', '--uid', '1000', '--gid', '1000', '--cap-drop', 'ALL'],
      recent ? ['--disable-userns'] : [],
      // When the first process of a pid namespace ends, the kernel ends all the others before reporting it.
      ['--as-pid-1', '--die-with-parent', '--new-session', '--hostname', 'planlab', '--info-fd', '3'],
      systemMounts,
      ['--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
      recent ? ['--size', String(limits.workspaceBytes)] : [],
      ['--tmpfs', '/tmp'],
      mounts.flatMap(({ from, to, writable }) => [writable ? '--bind' : '--ro-bind', from, to]),
      ['--remount-ro', '/', '--chdir', cwd, '--'],
      [...resourceLimits(limits), program, ...args],
    ].flat(),
  };
}
