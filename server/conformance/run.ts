import path from 'node:path';
import { isModelled } from '../cloud';
import { UserError } from '../contract';
import { conformanceFolder, surveyedTypes } from './files';
import { runOffline } from './real/offline';
import { report } from './report';
import { runMain } from './run-main';
import { rehearsalName } from './scenarios/recorded-plan';
import { scenariosName } from './scenarios/scenarios';

const recordedOnly = '--recorded';

await runMain(async (args) => {
  const everything = [...surveyedTypes(), scenariosName, rehearsalName];
  const chosen = args.filter((arg) => arg !== recordedOnly);
  const stray = chosen.find((name) => ![scenariosName, rehearsalName].includes(name) && !isModelled(name));
  if (stray !== undefined) {
    throw new UserError(
      `"${stray}" is neither a modelled type nor "${scenariosName}" nor "${rehearsalName}".\n` +
        `Usage: npm run conformance -- [${recordedOnly}] [<type>...] [${scenariosName}] [${rehearsalName}]`,
    );
  }
  const names = chosen.length > 0 ? chosen : everything;
  if (!args.includes(recordedOnly)) {
    const code = await runOffline(path.join(conformanceFolder, 'record.ts'), names);
    if (code !== 0) return code;
  }
  return (await report(names)) === 0 ? 0 : 1;
});
