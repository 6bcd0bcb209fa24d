import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { root } from './lib/shell.js';

const pages = ['README.md', ...readdirSync(path.join(root, 'docs')).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md'),
);
const repositoryPath = /^(\.ci|\.github|cypress|docs|labs|packs|scripts|server|terraform-examples|web)\//;
/** The reader makes these, by following a guide or by running the tests. */
const madeLater = [
  'labs/first-plan/tasks/label-it/task.yaml',
  'web/catalogue/passed-page.tsx',
  'cypress/screenshots/',
];

const parser = unified().use(remarkParse).use(remarkGfm);
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const nodesOf = (file) => flatten(parser.parse(readFileSync(file, 'utf8')));

/** As GitHub makes them. */
function anchorsOf(file) {
  return nodesOf(file)
    .filter(({ type }) => type === 'heading')
    .map((heading) => flatten(heading).map(({ value = '' }) => value))
    .map((parts) => parts.join('').toLowerCase())
    .map((title) => title.replace(/[^\p{L}\p{N}_ -]/gu, '').replaceAll(' ', '-'));
}

describe.each(pages)('%s', (page) => {
  const file = path.join(root, page);
  const nodes = nodesOf(file);

  test('links only to files and headings that exist', () => {
    const links = nodes.flatMap(({ url }) => (url === undefined || URL.canParse(url) ? [] : url));
    const broken = links.filter((link) => {
      const [name, anchor] = link.split('#');
      const target = name ? path.resolve(path.dirname(file), name) : file;
      return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test('names only paths that are in the repository', () => {
    const missing = nodes
      .flatMap(({ type, value }) => (type === 'inlineCode' ? value.split(' ') : []))
      .filter((word) => repositoryPath.test(word) && !madeLater.includes(word))
      // Of a pattern, only the folder before the first placeholder can be checked.
      .map((word) => word.replace(/[^/]*[<*{].*/, ''))
      .filter((name) => ![name, `${name}.ts`].some((each) => existsSync(path.join(root, each))));
    expect(missing).toEqual([]);
  });
});
