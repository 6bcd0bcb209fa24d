import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { root } from './shell.js';

const namedImports = /^(?:import|export) (?:type )?\{([^}]*)\} from '([^']+)';$/gm;
const namedExports = /^export \{([^}]*)\} from '[^']+';$/gm;

/**
 * @param {string} entry The text of an index.ts.
 * @param {string} importer The text of a file that imports it.
 * @param {string} specifier How that file names it.
 * @returns {string} The entry, less each `export { … } from` whose names the importer does not use.
 */
export function narrow(entry, importer, specifier) {
  const lists = [...importer.matchAll(namedImports)].filter(([, , from]) => from === specifier);
  // After an import() or an import *, any word of the file could be a name that it takes.
  const isAllByName = lists.length === importer.split(`'${specifier}'`).length - 1;
  const words = new Set((isAllByName ? lists.map(([, list]) => list).join() : importer).match(/[\w$]+/g));
  return entry.replace(namedExports, (line, /** @type {string} */ list) => {
    const names = list.split(',').map((name) => name.trim());
    const isUsed = names.some(
      (name) => !name.startsWith('type ') && words.has(name.split(' as ').at(-1) ?? ''),
    );
    return isUsed ? line : '';
  });
}

/**
 * esbuild splits chunks by file, so one name from a folder's index.ts would load all that the folder
 * offers: `planlab backup` would load the web server. This gives each importer a narrowed copy of the entry.
 * An entry with code of its own is left whole, since that code must exist once.
 * @type {import('esbuild').Plugin}
 */
export const narrowEntries = {
  name: 'narrow-entries',
  setup(build) {
    build.onResolve({ filter: /^(\.\.\/)+[a-z-]+$/ }, async ({ path: specifier, resolveDir, importer }) => {
      const folder = path.resolve(resolveDir, specifier);
      if (path.dirname(folder) !== path.join(root, 'server')) return undefined;
      const file = path.join(folder, 'index.ts');
      const entry = await readFile(file, 'utf8').catch(() => undefined);
      if (entry === undefined || /^import /m.test(entry)) return undefined;
      const contents = narrow(entry, await readFile(importer, 'utf8'), specifier);
      return { path: file, suffix: `?for=${path.relative(root, importer)}`, pluginData: { contents } };
    });
    build.onLoad({ filter: /index\.ts$/ }, ({ path: file, pluginData }) =>
      pluginData ? { contents: pluginData.contents, loader: 'ts', watchFiles: [file] } : undefined,
    );
  },
};
