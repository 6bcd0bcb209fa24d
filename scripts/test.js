import { existsSync } from 'node:fs';
import path from 'node:path';
import { ensureBuilt } from './lib/builds.js';
import { runCypress } from './lib/cypress.js';
import { playOnNodeLines } from './lib/node-lines.js';
import { ensurePackages } from './lib/packages.js';
import { main, planlabBin, root, run, say, ScriptError, tool } from './lib/shell.js';
import { collectSkipped } from './lib/skipped.js';

/** @type {import('./lib/shell.js').Options} */
const shown = { stdio: ['ignore', 1, 2] };

/**
 * @param {string[]} args
 * @returns {void}
 */
function planlab(args) {
  run(process.execPath, [planlabBin, ...args], shown);
}

/**
 * @param {string[]} args Specs, by path or by name, and then any of Cypress's own flags.
 * @returns {Promise<void>}
 */
async function endToEnd(args) {
  const firstFlag = args.findIndex((arg) => arg.startsWith('-'));
  const names = firstFlag < 0 ? args : args.slice(0, firstFlag);
  const specs = names.map((name) =>
    existsSync(path.resolve(root, name)) ? name : `cypress/e2e/**/${name}*`,
  );
  await ensureBuilt();
  const chosen = specs.length > 0 ? ['--spec', specs.join(',')] : [];
  await runCypress([...chosen, ...args.slice(names.length)]);
}

/** @type {Record<string, (args: string[]) => unknown>} */
const steps = {
  lint: (args) => tool('eslint', ['--max-warnings', '0', ...args], shown),
  format: (args) => tool('prettier', ['--check', ...(args.length > 0 ? args : ['.'])], shown),
  types: (args) => tool('typescript', args, { ...shown, command: 'tsc' }),
  build: () => ensureBuilt(),
  doctor: (args) => planlab(['doctor', ...args]),
  nodes: (args) => ensureBuilt().then(() => playOnNodeLines(args)),
  unit: (args) => tool('vitest', ['run', ...args], shown),
  verify: (args) => planlab(['verify', ...args]),
  e2e: endToEnd,
};

/**
 * @param {string} name
 * @param {() => unknown} step
 * @returns {Promise<string>} Its line of the summary.
 */
async function runStep(name, step) {
  say(`\n== ${name}`);
  const started = Date.now();
  let outcome = 'passed';
  try {
    await step();
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    say(error.message);
    outcome = 'FAILED';
    process.exitCode = 1;
  }
  return `${name.padEnd(8)}${outcome}  ${Math.round((Date.now() - started) / 1000)} s`;
}

await main(async () => {
  const [only, ...args] = process.argv.slice(2);
  const chosen = Object.entries(steps).filter(([name]) => only === undefined || name === only);
  if (chosen.length === 0) {
    throw new ScriptError(`There is no step "${only}". The steps are: ${Object.keys(steps).join(', ')}.`);
  }
  await ensurePackages();

  /** @type {string[]} */
  const summary = [];
  const skipped = await collectSkipped(async () => {
    // Every step runs, so that one run shows every failure.
    for (const [name, step] of chosen) summary.push(await runStep(name, () => step(args)));
  });
  if (skipped.length > 0) {
    say(`\nSkipped, since this machine cannot run them:\n  ${skipped.join('\n  ')}`);
    summary.push(`skipped ${skipped.length}, named above`);
  }
  say(`\n${summary.join('\n')}`);
});
