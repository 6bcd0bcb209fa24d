import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../contract';
import { constantOf, type HclFile } from './source/expression';
import { isSourceFile, isVariableFile, MODULE_MANIFEST } from './source/file-names';
import { installedModules, localModuleFolder, type Sources } from './source/folders';
import { parseSources } from './threads/node-parser';

export { explainInFolder } from './threads/in-folder';
export type { Outline } from './source/outline';
export type { ReadStep } from './source/reads';
export type { ArgumentForm, BlockUse, BodyUse } from './source/uses';
export { explainPlanJson, findUses, outlineFiles } from './threads/pool';
export { parseSources };

/** How far below the root module variable files are looked for, as in `env/prod/eu.tfvars`. */
const VARIABLE_FILE_DEPTH = 2;

/** Reads the root module in `root`, the modules that it calls, and the variable files in and below it. */
export async function readSources(root: string): Promise<Sources> {
  const names = await readdir(root).catch(() => {
    throw new UserError(`${root} is not a folder that can be read. Give the folder of the root module.`);
  });
  if (!names.some((name) => /\.(tf|tofu)(\.json)?$/.test(name))) {
    throw new UserError(`${root} holds no .tf files. Give the folder of the root module.`);
  }
  const sources = new Map<string, HclFile>();

  // What cannot be read is explained from the plan alone.
  async function read(file: string): Promise<HclFile | undefined> {
    const content = await readFile(path.resolve(root, file)).catch(() => undefined);
    const parsed = content && (await parseSources([[file, content]])).get(file);
    if (parsed) sources.set(file, parsed);
    return parsed;
  }

  async function entriesOf(folder: string): Promise<{ file: string; isFolder: boolean }[]> {
    const entries = await readdir(path.resolve(root, folder), { withFileTypes: true }).catch(() => []);
    return entries
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .map((entry) => ({ file: path.posix.join(folder, entry.name), isFolder: entry.isDirectory() }));
  }

  async function readVariableFiles(folder: string, depth: number): Promise<void> {
    for (const { file, isFolder } of await entriesOf(folder)) {
      if (isFolder && depth > 0) await readVariableFiles(file, depth - 1);
      else if (isVariableFile(file)) await read(file);
    }
  }

  const manifest = await read(MODULE_MANIFEST);
  const folders = new Set(['', ...installedModules(manifest?.text).values()]);
  for (const folder of folders) {
    for (const { file } of await entriesOf(folder)) {
      const parsed = isSourceFile(file) && !isVariableFile(file) ? await read(file) : undefined;
      for (const { type, body } of parsed?.blocks ?? []) {
        const source = type === 'module' ? body.fields.get('source') : undefined;
        const child = localModuleFolder(folder, source && constantOf(source));
        if (child !== undefined) folders.add(child);
      }
    }
  }
  await readVariableFiles('', VARIABLE_FILE_DEPTH);
  return sources;
}
