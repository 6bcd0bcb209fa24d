import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type ProviderName, sandboxProviders } from '../../cloud';
import { UserError } from '../../contract';
import {
  cacheFolder,
  createEnvironment,
  findCondaClient,
  mirrorIn,
  programIn,
  providerBinaryIn,
} from '../../toolchain';
import { motoVersion, providerVersions } from './providers';

const packages = [
  ...sandboxProviders.map((name) => `terraform-provider-${name}=${providerVersions[name]}`),
  `moto=${motoVersion}`,
  'flask',
  'flask-cors',
];
const prefix = path.join(cacheFolder(), 'conformance');

export const realMirror: string = mirrorIn(prefix);
export const motoBinary: string = programIn(prefix, 'moto_server');

/** An environment holds one version of a package, so each further provider has its own. */
function prefixOf(name: string, version: string): string {
  return packages.includes(`terraform-provider-${name}=${version}`) ? prefix : `${prefix}-${name}-${version}`;
}

export function mirrorOf(name: string, version: string): string {
  return mirrorIn(prefixOf(name, version));
}

export function realProviderBinary(name: ProviderName, version: string): Promise<string> {
  return providerBinaryIn(prefixOf(name, version), 'terraform', { name, version });
}

type Announce = (message: string) => void;

async function install(folder: string, wanted: string[], label: string, onProgress: Announce): Promise<void> {
  // A conda environment cannot be renamed into place, so a marker tells a whole one from an interrupted one.
  const marker = path.join(folder, `installed-${label}`);
  if (existsSync(marker)) return;
  const client = findCondaClient();
  if (!client) throw new UserError('The real providers and moto need micromamba, mamba or conda on PATH.');
  onProgress(`Fetching from conda-forge into ${folder}: ${wanted.join(', ')}`);
  await rm(folder, { recursive: true, force: true });
  await createEnvironment(client, folder, wanted);
  await writeFile(marker, '');
}

export function installRealProviders(onProgress: Announce): Promise<void> {
  return install(prefix, packages, [...Object.values(providerVersions), motoVersion].join('-'), onProgress);
}

export async function installProvider(name: string, version: string, onProgress: Announce): Promise<void> {
  await install(prefixOf(name, version), [`terraform-provider-${name}=${version}`], version, onProgress);
}
