import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const planlabBin = path.join(root, 'scripts', 'planlab.js');

/** A failure that is shown without a stack. */
export class ScriptError extends Error {}

/**
 * Progress goes to standard error, so that a command's own output can be piped.
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  console.error(message);
}

/**
 * Runs a program in the checkout, with its output on standard error unless the options say otherwise.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string} What it printed, if that was piped.
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (result.status === 0) return result.stdout?.toString() ?? '';
  const reason = result.error?.message ?? result.signal ?? `exit code ${result.status}`;
  const command = [program, ...args].map((word) => word.replace(root, '')).join(' ');
  throw new ScriptError(`Failed (${reason}): ${command}`);
}

/** @type {Options} */
export const captured = { stdio: ['ignore', 'pipe', 2] };

/**
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string}
 */
export function npm(args, options = {}) {
  // An outer npm hands its own flags down, and these would send an inner one astray.
  const inherited = /^npm_config_(global|location|prefix|local_prefix|dry_run|json|omit|pack_destination)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const all = [...args, '--loglevel=error', '--no-audit', '--no-fund'];
  const cli = process.env.npm_execpath;
  return cli?.endsWith('npm-cli.js')
    ? run(process.execPath, [cli, ...all], { env, ...options })
    : run('npm', all, { env, shell: process.platform === 'win32', ...options });
}

/**
 * Runs an installed package's command through Node, which needs no shell on any system.
 * @param {string} packageName
 * @param {string[]} args
 * @param {Options & { command?: string }} [options]
 * @returns {string}
 */
export function tool(packageName, args, { command, ...options } = {}) {
  return run(process.execPath, [scriptOf(packageName, command), ...args], options);
}

/**
 * @param {string} packageName
 * @param {string} [command]
 * @returns {string} The file behind an installed package's command.
 */
export function scriptOf(packageName, command = packageName) {
  const folder = path.join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/**
 * The range is Vite's, and `engines` in package.json repeats it.
 * @param {string} version
 * @returns {boolean}
 */
function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/**
 * Runs a script's work, and exits with a plain message if it fails.
 * @param {() => unknown} work
 * @param {number} [failureCode]
 * @returns {Promise<void>}
 */
export async function main(work, failureCode = 1) {
  try {
    if (!isSupportedNode(process.versions.node)) {
      throw new ScriptError(
        `Planlab needs Node.js 22.12 or later, or 20.19 or a later 20.x, and this is ${process.versions.node}. ` +
          'Install a newer one from https://nodejs.org.',
      );
    }
    await work();
  } catch (error) {
    console.error(error instanceof ScriptError ? error.message : error);
    process.exit(failureCode);
  }
}
