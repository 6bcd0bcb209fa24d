import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { attachSandbox, emptyCloud } from '../../cloud';
import { play } from './play';
import { loadScenarios, type ChangeSummary, type Outcome } from './scenarios';

export async function playOnSandbox(): Promise<Outcome[]> {
  const folder = await mkdtemp(path.join(tmpdir(), 'planlab-scenarios-'));
  const mentionedIn = loadScenarios()
    .map(({ before, after }) => `${before} ${after}`)
    .join('\n');
  const sandbox = await attachSandbox(emptyCloud('conformance'), folder, { mentionedIn });
  try {
    const env = { HOME: folder, CHECKPOINT_DISABLE: '1', TF_REATTACH_PROVIDERS: sandbox.reattach };
    return await play({ folder, env });
  } finally {
    await sandbox.close();
    await rm(folder, { recursive: true, force: true });
  }
}

export interface ScenarioComparison {
  disagreements: string[];
  /** The plans after an apply in which the real provider only sets again what moto lost. */
  spoiled: string[];
}

function onlyUpdates(changes: ChangeSummary[], attributes: string[]): boolean {
  return changes.every(({ updated }) => updated?.every((name) => attributes.includes(name)));
}

/** Where the sandbox's plans differ from the real provider's. */
export function compareScenarios(recorded: Outcome[], played: Outcome[]): ScenarioComparison {
  const losses = new Map(loadScenarios().map(({ name, motoLoses }) => [name, motoLoses]));
  const disagreements: string[] = [];
  const spoiled: string[] = [];
  for (const ours of played) {
    const real = recorded.find(
      ({ scenario, digest }) => scenario === ours.scenario && digest === ours.digest,
    );
    if (!real) {
      disagreements.push(`${ours.scenario}: not recorded as it stands. Run: npm run conformance scenarios`);
      continue;
    }
    const loss = losses.get(ours.scenario);
    for (const plan of ['settled', 'changes', 'second'] as const) {
      const [expected, actual] = [JSON.stringify(real[plan]), JSON.stringify(ours[plan])];
      if (expected === actual) continue;
      const subject = `${ours.scenario} (${plan})`;
      if (loss && plan !== 'changes' && ours[plan].length === 0 && onlyUpdates(real[plan], loss.attributes)) {
        spoiled.push(`${subject}: moto loses ${loss.attributes.join(' and ')}, since ${loss.because}`);
      } else {
        disagreements.push(`${subject}: real ${expected}; sandbox ${actual}`);
      }
    }
  }
  return { disagreements, spoiled };
}
