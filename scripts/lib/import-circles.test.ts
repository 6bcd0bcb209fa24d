import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Linter } from 'eslint';
import { afterAll, expect, it } from 'vitest';
import { importCircles } from './import-circles.js';

const folder = mkdtempSync(path.join(tmpdir(), 'planlab-circles-'));
mkdirSync(path.join(folder, 'b'));
writeFileSync(path.join(folder, 'a.ts'), '');
writeFileSync(path.join(folder, 'b/index.ts'), "export * from './c';");
writeFileSync(path.join(folder, 'b/c.tsx'), "import type { A } from '../a';");
writeFileSync(path.join(folder, 'leaf.ts'), "import 'zod';");
afterAll(() => rmSync(folder, { recursive: true }));

function objections(code: string) {
  const config = {
    files: ['*.ts'],
    plugins: { p: { rules: { importCircles } } },
    rules: { 'p/importCircles': 2 },
  };
  return new Linter({ cwd: folder })
    .verify(code, config, path.join(folder, 'a.ts'))
    .map(({ message }) => message);
}

it('names the files of a circle, even one that only a type closes', () => {
  expect(objections("import './b';")).toEqual([expect.stringMatching(/index\.ts -> .*c\.tsx -> .*a\.ts/)]);
});

it('allows an import that does not come back', () => {
  expect(objections("import './leaf';")).toEqual([]);
});
