// Types that differ from a generic one in their ids and in what they hold.
import { resource } from '../../definition';
import { text } from '../../values';
import { isCleared } from '../same-value';
import { holding, whenDowngraded } from '../rules';

const unique = { code: 'alreadyExists' };

export const secretManagerSecret = resource('google_secret_manager_secret', {
  forms: { id: 'projects/{project}/secrets/{secret_id}', name: 'projects/{number}/secrets/{secret_id}' },
  unique,
  contents: holding('stored versions', 2, 12),
});

export const artifactRegistryRepository = resource('google_artifact_registry_repository', {
  forms: {
    id: 'projects/{project}/locations/{location}/repositories/{repository_id}',
    name: '{repository_id}',
    registry_uri: '{location}-docker.pkg.dev/{project}/{repository_id}',
  },
  unique,
  contents: holding('packages and images', 40, 900),
});

export const redisInstance = resource('google_redis_instance', {
  forms: {
    id: 'projects/{project}/locations/{region}/instances/{name}',
    port: '6379',
    redis_version: 'REDIS_7_0',
  },
  computed: (_, { dice }) => ({ host: `10.40.${dice.between('host', 0, 250)}.3` }),
  unique,
  replacesWhen: { redis_version: whenDowngraded },
  contents: holding('cached keys', 50_000, 3_000_000),
});

export const filestoreInstance = resource('google_filestore_instance', {
  unique,
  contents: holding('files', 20_000, 900_000),
});

export const computeDisk = resource('google_compute_disk', {
  unique,
  suppress: { source_disk: isCleared },
  replacesWhen: {
    provisioned_iops: {
      when: 'the type is not a Hyperdisk',
      test: ({ next }) => !text(next.type).includes('hyperdisk'),
    },
  },
  contents: holding('files', 4_000, 60_000),
});
