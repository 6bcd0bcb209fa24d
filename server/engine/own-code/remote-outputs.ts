// Code often reads the outputs of a state that only the user's real account holds.
import { bucketNamed, madeUpValue, mapOf, remotePlaces, text } from '../../cloud';
import type { Cloud, JsonObject } from '../../contract';
import { toHcl } from '../../plan';
import { findUses, type Outline } from '../../plan/node';
import { configurationIn } from '../configuration';
import type { Files } from '../files';
import { pathsByField, readType } from '../sketch/guess-types';
import { block, lookupsOf, type StandIn } from './stand-in';

export const remoteStateType = 'terraform_remote_state';

/** The data source refuses to give its `defaults` unless it finds a state. */
export const emptyState = {
  name: 'zz_planlab_state_override.txt',
  text: JSON.stringify({ version: 4, serial: 1, lineage: 'planlab', outputs: {}, resources: [] }),
};

/** Whose ids the outputs most likely are. */
const cloudOfBackend: Partial<Record<string, string>> = { azurerm: 'azurerm', gcs: 'google' };

/** Where it is not plain which state is meant, any that the sandbox holds may be the one. */
function isOutOfReach({ backend, config }: JsonObject, cloud: Cloud): boolean {
  if (typeof backend !== 'string' || backend === 'local') return false;
  const { bucket } = mapOf(config);
  if (backend === 's3' && typeof bucket === 'string') return bucketNamed(cloud, bucket) === undefined;
  return !remotePlaces(cloud).some((place) => place.startsWith(backend));
}

export async function forRemoteStates(
  outlines: Outline[],
  { files, folder, cloud }: { files: Files; folder: string; cloud: Cloud },
): Promise<StandIn[]> {
  const lookups = lookupsOf(outlines, [remoteStateType]).filter(({ constants }) =>
    isOutOfReach(constants, cloud),
  );
  if (lookups.length === 0) return [];
  const uses = await findUses(configurationIn(files, folder), ['terraform']);
  return lookups.map(({ address, name, constants: { backend, defaults } }) => {
    const reads = uses.flatMap((use) => (use.type === remoteStateType && use.name === name ? use.reads : []));
    const type = `${cloudOfBackend[String(backend)] ?? 'aws'}_remote_state`;
    const outputs = [...pathsByField(pathsByField(reads).get('outputs') ?? [])].map(([output, paths]) => [
      output,
      text(mapOf(defaults)[output]) || madeUpValue(type, name, output, readType(output, paths)),
    ]);
    return {
      address,
      text: block(`data "${remoteStateType}" "${name}"`, [
        'backend = "local"',
        'workspace = "default"',
        `config = { path = "\${path.module}/${emptyState.name}" }`,
        `defaults = ${toHcl(Object.fromEntries(outputs) as JsonObject)}`,
      ]),
      reasons: ['this state is not in the sandbox, so the outputs that you read from it are made up.'],
    };
  });
}
