// Asks the real providers and writes down what they say. It runs inside the network namespace.
import { type ProviderName, sandboxProviders } from '../cloud';
import { UserError } from '../contract';
import { parseEntry } from './entry';
import { readRecording, writeRecording } from './files';
import { runMain } from './run-main';
import { withMoto } from './real/moto';
import { withOffline, type Offline } from './real/offline';
import { providerVersions } from './real/providers';
import { startRealProvider, type RealProvider } from './real/real-provider';
import { onMoto } from './scenarios/on-moto';
import { play, planEdits } from './scenarios/play';
import { rehearsalName, writeRecordedPlan } from './scenarios/recorded-plan';
import {
  loadScenarios,
  outcomeSchema,
  scenariosName,
  type Outcome,
  type Scenario,
} from './scenarios/scenarios';
import { survey } from './survey/survey';

async function recordEntry(real: RealProvider, name: string): Promise<void> {
  const { provider, type, kind } = parseEntry(name);
  const version = providerVersions[provider];
  const schema = real.schemaOf(kind, type);
  if (!schema) throw new UserError(`The ${provider} provider, version ${version}, has no ${name}.`);
  if (kind !== 'resource') return;
  console.error(`Asking ${provider} ${version} about ${type}`);
  writeRecording(type, (await survey(real, type, schema.block)).findings);
}

async function recordEntries(
  provider: ProviderName,
  names: string[],
  env: Record<string, string>,
): Promise<void> {
  const real = await startRealProvider(provider, env);
  try {
    for (const name of names) await recordEntry(real, name);
  } finally {
    await real.stop();
  }
}

/** While some scenarios are new or edited, only those are played. Otherwise all are played afresh. */
async function recordScenarios(offline: Offline): Promise<void> {
  const [all, recorded] = [loadScenarios(), readRecording(scenariosName, outcomeSchema)];
  const isOf = ({ name, digest }: Scenario, outcome: Outcome): boolean =>
    outcome.scenario === name && outcome.digest === digest;
  const unrecorded = all.filter((scenario) => !recorded.some((outcome) => isOf(scenario, outcome)));
  const chosen = unrecorded.length > 0 ? unrecorded : all;
  console.error(`Playing ${chosen.length} scenarios on the real AWS provider and moto`);
  const outcomes = [...(await onMoto(offline, (stage) => play(stage, chosen))), ...recorded];
  writeRecording(
    scenariosName,
    all.flatMap((scenario) => outcomes.find((outcome) => isOf(scenario, outcome)) ?? []),
  );
}

await runMain((names) =>
  withOffline(async (offline) => {
    for (const provider of sandboxProviders) {
      const own = names.filter(
        (name) => ![scenariosName, rehearsalName].includes(name) && parseEntry(name).provider === provider,
      );
      if (own.length === 0) continue;
      // A few AWS types look something up while planning.
      if (provider === 'aws') await withMoto(offline.env, (env) => recordEntries(provider, own, env));
      else await recordEntries(provider, own, offline.env);
    }
    if (names.includes(scenariosName)) await recordScenarios(offline);
    if (names.includes(rehearsalName)) writeRecordedPlan(await onMoto(offline, planEdits));
    return 0;
  }),
);
