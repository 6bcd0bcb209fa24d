import { existsSync } from 'node:fs';
import path from 'node:path';
import { ensurePackages } from './lib/packages.js';
import { main, root, say, ScriptError } from './lib/shell.js';
import { checks, runSteps } from './lib/steps.js';
import { terraformTests } from './lib/test-kinds.js';

/**
 * @param {string} typed
 * @returns {string} The path from the top of the checkout.
 */
function inCheckout(typed) {
  const target = path.resolve(process.env.INIT_CWD ?? '.', typed);
  if (!existsSync(target)) throw new ScriptError(`There is no file or folder "${typed}".`);
  return path.relative(root, target).replaceAll(path.sep, '/') || '.';
}

await main(async () => {
  const paths = process.argv.slice(2).map(inCheckout);
  await ensurePackages();
  const summary = await runSteps({
    // A change in one file can break the types of any other.
    types: () => checks.types([]),
    lint: () =>
      checks.lint([
        '--cache',
        '--cache-location',
        'node_modules/.cache/eslint',
        '--no-error-on-unmatched-pattern',
        '--no-warn-ignored',
        ...paths,
      ]),
    // Loading the libraries afresh for each file would take half of the time.
    unit: () => checks.unit(['--project', '!terraform', '--no-isolate', '--passWithNoTests', ...paths]),
  });
  const leftOut = terraformTests().filter(
    (file) => paths.length === 0 || paths.some((start) => file.startsWith(start)),
  );
  if (leftOut.length > 0) {
    const command = ['npm test -- unit', ...paths].join(' ');
    say(
      `\nTest files left out, since they run real Terraform: ${leftOut.length}. "${command}" runs them too.`,
    );
  }
  say(`\n${summary.join('\n')}`);
});
