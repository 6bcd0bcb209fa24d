import { isSourceFile, MODULE_MANIFEST } from '../../server/plan';
import type { NamedFile } from '../ui/named-files';

export interface Chosen {
  plan?: File;
  configuration: NamedFile[];
}

/** Any loose file that is not configuration is taken for the plan. In a folder, its name has to say so. */
export function sortFiles(files: readonly NamedFile[]): Chosen {
  const isConfiguration = ([path, { name }]: NamedFile): boolean =>
    isSourceFile(name) || path.endsWith(MODULE_MANIFEST);
  const others = files.filter((file) => !isConfiguration(file));
  const loose = others.filter(([path]) => !path.includes('/'));
  const [, plan] =
    loose.find(([path]) => /\.json$/i.test(path)) ??
    loose[0] ??
    others.find(([, { name }]) => /plan.*\.json$/i.test(name)) ??
    [];
  return { plan, configuration: files.filter(isConfiguration) };
}
