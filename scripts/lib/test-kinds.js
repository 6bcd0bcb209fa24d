import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './shell.js';

/**
 * A test needs Terraform if it, or a helper of its in a testing/ folder, calls something that fetches it.
 * @param {string} file
 * @param {Set<string>} [seen]
 * @returns {boolean}
 */
function needsTerraform(file, seen = new Set()) {
  if (seen.has(file) || !existsSync(file)) return false;
  seen.add(file);
  const text = readFileSync(file, 'utf8');
  if (/\b(ensureToolchain|playOnSandbox|planlabBin|ensureBuilt)\b|scripts\W+planlab\.js/.test(text))
    return true;
  return [...text.matchAll(/(?:from |import\()'(\.[^']+)'/g)]
    .map(([, imported]) => path.resolve(path.dirname(file), `${imported}.ts`))
    .some((helper) => helper.split(path.sep).includes('testing') && needsTerraform(helper, seen));
}

/** @returns {string[]} The test files that run real Terraform, and so are not among the quick ones. */
export function terraformTests() {
  return readdirSync(path.join(root, 'server'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts') && needsTerraform(path.join(root, 'server', name)))
    .map((name) => `server/${name.replaceAll(path.sep, '/')}`);
}
