import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './shell.js';

const server = path.join(root, 'server');

/** By table, the folder of server/ whose migrations create it. */
const owners = new Map(
  readdirSync(server).flatMap((folder) => {
    const file = path.join(server, folder, 'migrations.ts');
    const sql = existsSync(file) ? readFileSync(file, 'utf8') : '';
    return [...sql.matchAll(/CREATE TABLE (?:IF NOT EXISTS )?(\w+)/g)].map(([, table]) => [table, folder]);
  }),
);

/**
 * @param {string} text
 * @returns {string[]} The tables that any SQL in it names, as in `FROM a AS own, b JOIN c`.
 */
function tablesIn(text) {
  const lists = text.matchAll(
    /\b(?:FROM|JOIN|INTO|UPDATE(?: OR \w+)?|TABLE)\s+((?:[\w."]+(?: AS \w+)?,\s*)*[\w."]+)/g,
  );
  return [...lists].flatMap(([, list = '']) => list.replace(/ AS \w+/g, '').match(/\w+/g) ?? []);
}

/** @type {import('eslint').Rule.RuleModule} */
export const tableOwners = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const [folder] = path.relative(server, context.filename).split(path.sep);
    return {
      /** @param {import('estree').Literal | import('estree').TemplateElement} node */
      'Literal, TemplateElement'(node) {
        const text = node.type === 'Literal' ? String(node.value) : node.value.raw;
        for (const table of new Set(tablesIn(text))) {
          const owner = owners.get(table);
          if (owner === undefined || owner === folder) continue;
          context.report({
            node,
            message: `The table ${table} belongs to server/${owner}. Put the query there, and call it.`,
          });
        }
      },
    };
  },
};
