import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { root } from './shell.js';

/** @type {Map<string, { modified: number, imports: string[] }>} */
const read = new Map();

/**
 * @param {string} file
 * @param {string} specifier
 * @returns {string | undefined} The source file that `specifier` names, unless it is a package or an asset.
 */
function resolve(file, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  const stem = path.resolve(path.dirname(file), specifier);
  return [`${stem}.ts`, `${stem}.tsx`, path.join(stem, 'index.ts')].find((name) => existsSync(name));
}

/**
 * Imports of types count too: two files that need each other's types cannot be read apart.
 * @param {string} file
 * @returns {string[]}
 */
function importsOf(file) {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  const known = read.get(file);
  if (known?.modified === modified) return known.imports;
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  const imports = importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []);
  read.set(file, { modified, imports });
  return imports;
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {string[] | undefined} The shortest chain of imports, with both of its ends.
 */
function chain(from, to) {
  const reached = new Map([[from, [from]]]);
  for (const [file, route] of reached) {
    if (file === to) return route;
    for (const next of importsOf(file)) if (!reached.has(next)) reached.set(next, [...route, next]);
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const importCircles = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    /** @param {import('estree').Literal} node */
    ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration) > Literal.source'(
      node,
    ) {
      const imported = resolve(context.filename, String(node.value));
      const circle = imported && chain(imported, context.filename);
      if (!circle) return;
      const files = circle.map((file) => path.relative(root, file)).join(' -> ');
      context.report({
        node,
        message: `This import comes back here: ${files}. Move what is shared to a file of its own.`,
      });
    },
  }),
};
