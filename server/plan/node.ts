import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../contract';
import type { ConfigModule, Plan } from './plan-json';
import { isSourceFile, MODULE_MANIFEST } from './source/file-names';
import { installedModules, localModuleFolder, type Sources } from './source/folders';
import { parseSources } from './source/node-parser';

export { explainInFolder } from './threads/in-folder';
export type { Outline } from './source/outline';
export { explainPlanJson, outlineFiles } from './threads/pool';
export { parseSources };

/** Reads the root module in `root`, and the folders of the modules that the plan calls. */
export async function readSources(root: string, plan: Plan): Promise<Sources> {
  const names = await readdir(root).catch(() => {
    throw new UserError(`${root} is not a folder that can be read. Give the folder of the root module.`);
  });
  if (!names.some((name) => /\.(tf|tofu)(\.json)?$/.test(name))) {
    throw new UserError(`${root} holds no .tf files. Give the folder of the root module.`);
  }
  const files = new Map<string, string>();
  const visited = new Set<string>();

  // What cannot be read is explained from the plan alone.
  async function read(file: string): Promise<void> {
    const text = await readFile(path.resolve(root, file), 'utf8').catch(() => undefined);
    if (text !== undefined) files.set(file, text);
  }

  await read(MODULE_MANIFEST);
  const installed = installedModules(files.get(MODULE_MANIFEST));

  async function visit(module: ConfigModule | undefined, folder: string, calls: string[]): Promise<void> {
    const entries = visited.has(folder) ? [] : await readdir(path.resolve(root, folder)).catch(() => []);
    visited.add(folder);
    for (const file of entries.map((name) => path.posix.join(folder, name)).filter(isSourceFile))
      await read(file);
    for (const [name, call] of Object.entries(module?.module_calls ?? {})) {
      const child = localModuleFolder(folder, call.source) ?? installed.get([...calls, name].join('.'));
      if (child !== undefined) await visit(call.module, child, [...calls, name]);
    }
  }

  await visit(plan.configuration?.root_module, '', []);
  return parseSources(files);
}
