import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isModelled } from '../cloud';
import { UserError } from '../contract';
import { packageRoot } from '../paths';
import { parseEntry } from './entry';
import { conformanceFolder } from './files';
import { runOffline } from './real/offline';
import { runMain } from './run-main';
import { scaffoldOf } from './scaffold';
import { writeFormatted } from './write-formatted';

await runMain(async ([name, ...extra]) => {
  if (name === undefined || extra.length > 0) {
    throw new UserError('Usage: npm run add-type <type>, such as aws_sns_topic or data.aws_sns_topic');
  }
  const entry = parseEntry(name);
  const scaffold = scaffoldOf(entry);
  const folder = path.join(packageRoot, 'server', 'cloud', 'catalog', entry.provider);
  const file = path.join(folder, scaffold.file);
  if (entry.kind === 'provider' || isModelled(name)) {
    throw new UserError(
      `${name} is modelled already. To ask the provider again: npm run conformance ${name}`,
    );
  }
  if (existsSync(file)) throw new UserError(`${path.relative(packageRoot, file)} is in the way.`);
  const index = path.join(folder, 'index.ts');
  const registered = scaffold.register(readFileSync(index, 'utf8'));

  const code = await runOffline(path.join(conformanceFolder, 'record.ts'), [name]);
  if (code !== 0) return code;
  await writeFormatted(file, scaffold.source);
  await writeFormatted(index, registered);
  console.log(`Added ${name}. Give it its ids and rules in ${path.relative(packageRoot, file)}.`);

  // Loaded only now, so that the catalogue has the new type. What disagrees is what is left to write.
  const { report } = await import('./report');
  if (entry.kind === 'resource') await report([name]);
  return 0;
});
