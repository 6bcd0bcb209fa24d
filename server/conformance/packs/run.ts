import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { type Pack, readPacks, writePacks } from '../../cloud';
import { messageOf, UserError } from '../../contract';
import { packsFolder } from '../../paths';
import { conformanceFolder } from '../files';
import { installProvider } from '../real/install';
import { runOffline } from '../real/offline';
import { schemaOnlyVersions } from '../real/providers';
import { runMain } from '../run-main';
import { assemble } from './assemble';
import { readBeta } from './beta/read-beta';
import { forget } from './cache';
import { isNewest, labelOf, type Release, releasesNamed } from './releases';

const usage =
  'Usage: npm run packs -- [--afresh | --unconfirmed | --write | --check | --schema-only | --beta <checkout>] [<provider>[@<major>]...]';
const flag = { type: 'boolean' } as const;
const options = {
  afresh: flag,
  unconfirmed: flag,
  write: flag,
  check: flag,
  'schema-only': flag,
  beta: { type: 'string' },
} as const;

function readFlags(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${messageOf(error)}\n${usage}`);
  }
}

function packsOnDisk(provider: Release['provider']): Pack[] {
  const folder = path.join(packsFolder, provider);
  return existsSync(folder) ? readPacks(folder, provider) : [];
}

function writeBeta(checkout: string): void {
  const [google] = packsOnDisk('google');
  if (!google) throw new UserError('Generate the google pack first.');
  const { facts, unread } = readBeta(path.resolve(process.env.INIT_CWD ?? '', checkout), google);
  writePacks(path.join(packsFolder, 'google-beta'), facts);
  const added = facts.filter(({ kind, type }) => !google.has(kind, type)).length;
  console.log(`google-beta adds ${added} types, and fields to ${facts.length - added}.`);
  if (unread.length > 0) console.log(`Could not be read: ${unread.join(', ')}`);
}

function report(release: Release): void {
  const pack = packsOnDisk(release.provider).find(({ version }) => version === release.version);
  const types = pack?.names('resource') ?? [];
  const open = types.filter((type) => !pack?.facts('resource', type)?.confirmed);
  console.log(
    `${labelOf(release)}: ${types.length - open.length} of ${types.length} resource types are confirmed.`,
  );
  if (open.length > 0) console.log(`  Unconfirmed: ${open.join(', ')}`);
}

await runMain(async (args) => {
  const { values, positionals } = readFlags(args);
  if (values.beta !== undefined) {
    writeBeta(values.beta);
    return 0;
  }
  if (values['schema-only']) {
    for (const [name, versions] of Object.entries(schemaOnlyVersions))
      for (const version of versions) await installProvider(name, version, console.error);
    return runOffline(path.join(conformanceFolder, 'packs', 'schema-only.ts'), []);
  }
  const chosen = releasesNamed(positionals);
  if (!values.write) {
    for (const { provider, version } of chosen.filter((release) => !isNewest(release)))
      await installProvider(provider, version, console.error);
    if (values.afresh) chosen.forEach(forget);
    const script = path.join(conformanceFolder, 'packs', values.check ? 'check.ts' : 'ask.ts');
    const code = await runOffline(script, [
      ...chosen.map(labelOf),
      ...(values.unconfirmed ? ['--unconfirmed'] : []),
    ]);
    if (code !== 0 || values.check) return code;
  }
  for (const provider of new Set(chosen.map((release) => release.provider)))
    writePacks(path.join(packsFolder, provider), assemble(provider, packsOnDisk(provider)));
  chosen.forEach(report);
  return 0;
});
