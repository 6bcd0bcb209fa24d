import { UserError } from '../../contract';
import { isSourceOrState } from '../configuration';
import { readFiles } from '../file-tree';
import { readSandboxFile } from '../folder';
import { possibleRoots } from '../roots';
import { allowInWorkshops } from './module-cache';
import { type SupplyOptions, supplyRoot } from './supplies';

/** Fills the cache with what the configurations in a folder need, and leaves the folder alone. Returns what went wrong. */
export async function fetchAhead(
  folder: string,
  {
    forWorkshops,
    ...settings
  }: Pick<SupplyOptions, 'toolchain' | 'afresh' | 'say'> & { forWorkshops: boolean },
): Promise<string[]> {
  // This refuses what is not a folder.
  readSandboxFile(folder);
  // What the folder has installed for itself is not in the cache, so it does not count.
  const files = readFiles(
    folder,
    undefined,
    (name) => isSourceOrState(name) && !/(^|\/)\.terraform\//.test(name),
  );
  const roots = possibleRoots(files);
  if (roots.length === 0) throw new UserError(`${folder} holds no Terraform files.`);
  const options: SupplyOptions = {
    ...settings,
    fetching: 'on-demand',
    ...(forWorkshops && { onPackage: allowInWorkshops }),
  };
  const problems: string[] = [];
  for (const root of roots) problems.push(...(await supplyRoot(files, root, options)).problems);
  return [...new Set(problems)];
}
