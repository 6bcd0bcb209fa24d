import path from 'node:path';
import { UserError } from '../contract';
import { conformanceFolder, entryNames } from './files';
import { runOffline } from './real/offline';
import { runMain } from './run-main';
import { scenariosName } from './scenarios/scenarios';

const recordedOnly = '--recorded';

await runMain(async (args) => {
  const everything = [...entryNames(), scenariosName];
  const chosen = args.filter((arg) => arg !== recordedOnly);
  const stray = chosen.find((name) => !everything.includes(name));
  if (stray !== undefined) {
    throw new UserError(
      `"${stray}" is neither a type in the catalogue nor "${scenariosName}".\n` +
        `Usage: npm run conformance -- [${recordedOnly}] [<type>...] [${scenariosName}]`,
    );
  }
  const names = chosen.length > 0 ? chosen : everything;
  if (!args.includes(recordedOnly)) {
    const code = await runOffline(path.join(conformanceFolder, 'record.ts'), names);
    if (code !== 0) return code;
  }
  // Loaded only now, so that the sandbox reads the facts that were just written.
  const { report } = await import('./report');
  return (await report(names)) === 0 ? 0 : 1;
});
