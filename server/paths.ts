import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

// This module runs from server/ in development and from dist/server/ once built.
function findPackageRoot(folder: string): string {
  if (existsSync(path.join(folder, 'package.json'))) return folder;
  const parent = path.dirname(folder);
  if (parent === folder) throw new Error('Planlab cannot find its own package.json.');
  return findPackageRoot(parent);
}

export const codeFolder: string = path.dirname(fileURLToPath(import.meta.url));
export const packageRoot: string = findPackageRoot(codeFolder);
export const bundledLabsFolder: string = path.join(packageRoot, 'labs');
export const examplesFolder: string = path.join(packageRoot, 'terraform-examples');
export const webBuildFolder: string = path.join(packageRoot, 'dist', 'web');
export const packsFolder: string = path.join(packageRoot, 'packs');
