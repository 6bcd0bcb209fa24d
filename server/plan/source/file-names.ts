/** Where `terraform init` records the folders of the modules that it downloaded. */
export const MODULE_MANIFEST = '.terraform/modules/modules.json';

export function isVariableFile(path: string): boolean {
  return /\.tfvars(\.json)?$/.test(path) && !isDownloaded(path);
}

export function isDownloaded(path: string): boolean {
  return /(^|\/)\.(terraform|terragrunt-cache)\//.test(path);
}

export function isSourceFile(path: string): boolean {
  return /(^|\/)[^./][^/]*\.(tf|tofu)$/.test(path) || isVariableFile(path) || path.endsWith(MODULE_MANIFEST);
}
