import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { playLab } from './lib/play.js';
import { captured, main, npm, root, say } from './lib/shell.js';

/**
 * @param {string} source What `npm install` is given.
 * @param {string} cwd
 * @returns {Promise<void>}
 */
async function installAndPlay(source, cwd) {
  say(`Installing ${source}`);
  mkdirSync(cwd);
  writeFileSync(path.join(cwd, 'package.json'), '{ "private": true }\n');
  npm(['install', source], { cwd });

  const bin = path.join(
    cwd,
    'node_modules',
    process.platform === 'win32' ? 'planlab/scripts/planlab.js' : '.bin/planlab',
  );
  await playLab({ node: process.execPath, bin });
}

await main(async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'planlab-package-'));
  try {
    const [{ filename }] = JSON.parse(npm(['pack', '--json', '--pack-destination', folder], captured));
    await installAndPlay(path.join(folder, filename), path.join(folder, 'from-tarball'));
    // This one installs the last commit, not the working tree.
    await installAndPlay(`git+${pathToFileURL(path.resolve(root)).href}`, path.join(folder, 'from-git'));
    say('Both installs work');
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
