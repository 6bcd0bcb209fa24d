// Writes the packs of the providers that are asked for their schemas alone. It runs inside the network namespace.
import { mkdtemp, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type Facts, readOwnProviders, writePacks } from '../../cloud';
import { packsFolder } from '../../paths';
import { ensureToolchain, outputOf } from '../../toolchain';
import { mirrorOf } from '../real/install';
import { type Offline, withOffline } from '../real/offline';
import { schemaOnlyVersions } from '../real/providers';
import { runMain } from '../run-main';
import { everythingIn } from './assemble';

async function factsOf(name: string, version: string, offline: Offline): Promise<Facts[]> {
  const { binary } = await ensureToolchain({ engine: 'terraform' });
  const options = { cwd: await mkdtemp(path.join(offline.folder, name)), env: offline.env };
  const mirror = mirrorOf(name, version);
  const source = `${await namespaceIn(mirror)}/${name}`;
  const settings = { terraform: { required_providers: { [name]: { source } } } };
  await writeFile(path.join(options.cwd, 'main.tf.json'), JSON.stringify(settings));
  await outputOf(binary, ['init', `-plugin-dir=${mirror}`], options);
  const report = await outputOf(binary, ['providers', 'schema', '-json'], options);
  return [...readOwnProviders(source, Buffer.from(report), () => true).values()].flatMap((pack) =>
    everythingIn(pack).map((facts) => ({ ...facts, version })),
  );
}

/** conda-forge does not always file a provider under its own maker. */
async function namespaceIn(mirror: string): Promise<string | undefined> {
  return (await readdir(path.join(mirror, 'registry.terraform.io')))[0];
}

await runMain(() =>
  withOffline(async (offline) => {
    for (const [name, versions] of Object.entries(schemaOnlyVersions)) {
      const facts: Facts[] = [];
      for (const version of versions) facts.push(...(await factsOf(name, version, offline)));
      writePacks(path.join(packsFolder, name), facts);
      console.log(`${name}: ${versions.join(', ')}`);
    }
    return 0;
  }),
);
