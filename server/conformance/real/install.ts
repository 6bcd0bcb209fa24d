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

export function realProviderBinary(name: ProviderName): Promise<string> {
  return providerBinaryIn(prefix, 'terraform', { name, version: providerVersions[name] });
}

export async function installRealProviders(onProgress: (message: string) => void): Promise<void> {
  // A conda environment cannot be renamed into place, so a marker tells a whole one from an interrupted one.
  const marker = path.join(
    prefix,
    `installed-${[...Object.values(providerVersions), motoVersion].join('-')}`,
  );
  if (existsSync(marker)) return;
  const client = findCondaClient();
  if (!client) throw new UserError('The real providers and moto need micromamba, mamba or conda on PATH.');
  onProgress(`Fetching from conda-forge into ${prefix}: ${packages.join(', ')}`);
  await rm(prefix, { recursive: true, force: true });
  await createEnvironment(client, prefix, packages);
  await writeFile(marker, '');
}
