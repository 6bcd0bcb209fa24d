import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { narrow, narrowEntries } from './narrow-entries.js';
import { root } from './shell.js';

it('keeps the lines of an entry that an importer mentions', () => {
  const kept = [
    "export { a, b } from './ab';",
    "export {\n  c as d,\n} from './c';",
    "export * from './all';",
  ];
  const dropped = ["export { e, type F } from './e';", "export { bb } from './bb';"];
  const narrowed = narrow(
    [...kept, ...dropped].join('\n'),
    "const { b, d }: F = await import('../x');",
    '../x',
  );
  expect(narrowed.trim()).toBe(kept.join('\n'));
});

it('goes by the names in a static import, not by other words', () => {
  const entry = "export { a } from './a';\nexport { download } from './download';";
  const importer = "import { a as b } from '../x';\n// Nothing to download.";
  expect(narrow(entry, importer, '../x').trim()).toBe("export { a } from './a';");
});

it('bundles planlab backup without the web server or the engine', async () => {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['server/cli/backup.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    write: false,
    metafile: true,
    plugins: [narrowEntries],
  });
  const files = Object.keys(metafile.inputs);
  expect(files).toContain('server/workshop/migrations.ts');
  expect(files.filter((file) => /^server\/(http\/server|engine\/)/.test(file))).toEqual([]);
});
