import { existsSync } from 'node:fs';
import { cp, readdir } from 'node:fs/promises';
import path from 'node:path';
import { executableName, programIn, providerFolderIn, providersOf, type InstallJob } from './layout';
import { bubblewrapVersion, enginePins } from './pins';
import { findOnPath, outputOf } from './programs';

export function findCondaClient(): string | undefined {
  return ['micromamba', 'mamba', 'conda'].map(findOnPath).find((client) => client !== undefined);
}

export async function createEnvironment(client: string, prefix: string, packages: string[]): Promise<void> {
  await outputOf(client, [
    'create',
    '-qy',
    '-p',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    ...packages,
  ]);
}

// Copied, not linked: damage to a hard link would reach conda's own cache, from which we mend.
function copy(from: string, to: string): Promise<void> {
  return cp(from, to, { recursive: true, dereference: true });
}

async function copyBubblewrap(prefix: string, folder: string): Promise<void> {
  await copy(programIn(prefix, 'bwrap'), programIn(folder, 'bwrap'));
  // This build of bwrap loads libcap from ../lib.
  const libraries = (await readdir(path.join(prefix, 'lib'))).filter((name) =>
    /^libcap\.so\.\d+$/.test(name),
  );
  for (const name of libraries) await copy(path.join(prefix, 'lib', name), path.join(folder, 'lib', name));
}

export async function installFromConda(client: string, job: InstallJob): Promise<void> {
  const { condaPackage, version } = enginePins[job.engine];
  const withBubblewrap = process.platform === 'linux' && !job.only;
  const providerPins = providersOf(job);
  const packages = [
    ...(job.ownBinary ? [] : [`${condaPackage}=${version}`]),
    ...providerPins.map((pin) => `terraform-provider-${pin.name}=${pin.version}`),
    ...(withBubblewrap ? [`bubblewrap=${bubblewrapVersion}`] : []),
  ];
  const prefix = path.join(job.scratch, 'conda');
  job.onProgress(`Fetching from conda-forge with ${path.basename(client)}: ${packages.join(', ')}`);
  await createEnvironment(client, prefix, packages);

  if (!job.ownBinary) {
    const binary = ['bin', 'Library/bin', 'Scripts']
      .map((folder) => path.join(prefix, folder, executableName(job.engine)))
      .find(existsSync);
    if (!binary) throw new Error(`the ${condaPackage} package holds no ${job.engine} executable`);
    await copy(binary, programIn(job.folder, job.engine));
  }
  // conda-forge files providers under Terraform's registry; OpenTofu looks under its own.
  for (const pin of providerPins) {
    await copy(providerFolderIn(prefix, 'terraform', pin), providerFolderIn(job.folder, job.engine, pin));
  }
  if (withBubblewrap) await copyBubblewrap(prefix, job.folder);
}
