import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withLock } from './lock.js';
import { npm, root, say } from './shell.js';

/** @typedef {{ node: string, os: string, cpu: string, libc?: string }} Machine In the lock file's words. */
/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Locked */

const machineNote = path.join('node_modules', '.planlab-machine');

/** @returns {Machine} */
function thisMachine() {
  const machine = {
    node: process.versions.node.replace(/\..*/, ''),
    os: process.platform,
    cpu: process.arch,
  };
  if (process.platform !== 'linux') return machine;
  const { header } = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
  return { ...machine, libc: header.glibcVersionRuntime ? 'glibc' : 'musl' };
}

/**
 * Native code comes in an optional package for each system, and npm leaves those out without a word.
 * @param {Locked} locked
 * @param {Machine} machine
 * @returns {boolean}
 */
function isBuiltFor({ os, cpu, libc }, machine) {
  if (!os?.includes(machine.os)) return false;
  return (cpu?.includes(machine.cpu) ?? true) && (libc?.includes(machine.libc ?? '') ?? true);
}

/**
 * @param {string} file
 * @returns {Record<string, Locked>}
 */
function packagesIn(file) {
  return JSON.parse(readFileSync(file, 'utf8')).packages;
}

/**
 * npm writes its record of node_modules last, so an interrupted install has none.
 * @param {string} folder
 * @param {Machine} [machine]
 * @returns {boolean}
 */
export function packagesAreCurrent(folder, machine = thisMachine()) {
  const record = path.join(folder, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const note = path.join(folder, machineNote);
  if (existsSync(note) && readFileSync(note, 'utf8') !== JSON.stringify(machine)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(path.join(folder, 'package-lock.json'))).every(([name, locked]) => {
    const isRecorded = installed[name]?.version === locked.version;
    if (isBuiltFor(locked, machine)) return isRecorded && existsSync(path.join(folder, name, 'package.json'));
    return name === '' || locked.optional || isRecorded;
  });
}

/**
 * Notes which machine the packages are for, unless that is known. An install deletes the note.
 * @param {string} folder
 * @param {Machine} machine
 * @returns {void}
 */
export function noteMachine(folder, machine) {
  const note = path.join(folder, machineNote);
  if (!existsSync(note)) writeFileSync(note, JSON.stringify(machine));
}

/** @returns {Promise<void>} */
export async function ensurePackages() {
  const machine = thisMachine();
  if (!packagesAreCurrent(root, machine)) {
    await withLock(path.join(root, 'dist', '.lock'), () => {
      if (packagesAreCurrent(root, machine)) return;
      say(`Installing packages for Node.js ${machine.node} on this system (this can take a minute)`);
      // No package here needs its install script, and Cypress's would fetch a browser that only tests use.
      npm(['ci', '--include=dev', '--include=optional', '--ignore-scripts', '--prefer-offline']);
    });
  }
  // The user may have run npm themselves.
  noteMachine(root, machine);
}
