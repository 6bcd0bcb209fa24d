// The half of timeRealAwsPlan that runs inside the network namespace.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { timingJobSchema, type RealPlanTiming } from './real-plan-time';
import { withOffline } from './real/offline';
import { onMoto } from './scenarios/on-moto';
import { terraformOn, type ScenarioFolder } from './scenarios/play';

const [jobFile = '', resultFile = ''] = process.argv.slice(2);
const { before, after, runs } = timingJobSchema.parse(JSON.parse(await readFile(jobFile, 'utf8')));

async function timePlans(stage: ScenarioFolder): Promise<RealPlanTiming> {
  const terraform = await terraformOn(stage);
  const file = path.join(stage.folder, 'main.tf');
  await writeFile(file, before);
  await terraform('init');
  await terraform('apply', '-auto-approve');
  await writeFile(file, after);
  const output = await terraform('plan');
  const milliseconds: number[] = [];
  while (milliseconds.length < runs) {
    const start = performance.now();
    await terraform('plan');
    milliseconds.push(performance.now() - start);
  }
  return { milliseconds, output };
}

await writeFile(resultFile, JSON.stringify(await withOffline((offline) => onMoto(offline, timePlans))));
