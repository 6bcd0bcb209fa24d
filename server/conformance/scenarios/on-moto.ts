import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import { realMirror } from '../real/install';
import { withMoto } from '../real/moto';
import type { Offline } from '../real/offline';
import type { ScenarioFolder } from './play';

/** Runs `work` where Terraform starts the real AWS provider itself, as it does for anyone, against moto. */
export async function onMoto<T>(offline: Offline, work: (stage: ScenarioFolder) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(offline.folder, 'stage-'));
  const credentials = { AWS_ACCESS_KEY_ID: 'dummy', AWS_SECRET_ACCESS_KEY: 'dummy', AWS_REGION: 'us-east-1' };
  return withMoto(offline.env, (env) =>
    work({ folder, env: { ...env, ...credentials }, mirror: realMirror }),
  );
}
