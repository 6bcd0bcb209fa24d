import type { Json, JsonObject } from '../../../contract';
import { type Context, dataSource, NotFound, resource } from '../../definition';
import { Dice } from '../../dice';
import { text } from '../../values';
import { holding, matching } from '../rules';
import { arn } from './account';
import { arnForm } from './forms';

/** The id of the key that an id, an alias or the ARN of either names. An alias that is not here gets a made-up one. */
function keyIdOf(given: string, { all }: Pick<Context, 'all'>): string {
  const [alias] = /alias\/.+/.exec(given) ?? [];
  const key = alias && all('aws_kms_alias').find(({ id }) => id === alias)?.attributes.target_key_arn;
  return alias && !key ? new Dice(alias).uuid('key') : text(key ?? given).replace(/.*\//, '');
}

/** RDS accepts an alias for a key, and reads the key's own ARN back. A configuration that names the alias never settles. */
export function keyReadBack(given: Json | undefined, context: Context): JsonObject {
  if (!text(given).includes('alias/')) return {};
  return { kms_key_id: arn('kms', context, `key/${keyIdOf(text(given), context)}`) };
}

export const kmsKey = resource('aws_kms_key', {
  forms: { id: '{uuid}', key_id: '{id}', arn: arnForm('kms', 'key/{id}') },
  contents: holding('data keys that only it can decrypt', 300, 40_000),
  stateOnly: ['bypass_policy_lockout_safety_check', 'deletion_window_in_days'],
});

export const kmsAlias = resource('aws_kms_alias', {
  forms: { arn: arnForm('kms', '{name}') },
  derived: ({ target_key_id: key }, context) => ({
    target_key_arn: arn('kms', context, `key/${text(key).replace(/.*\//, '')}`),
  }),
  unique: { code: 'AlreadyExistsException', by: ['name'] },
  references: { target_key_id: { type: 'aws_kms_key', by: ['id', 'arn'], missing: 'NotFoundException' } },
  validate: {
    name: matching(/^alias\/[\w/-]+$/, '"alias/" and then letters, digits, slashes, hyphens and underscores'),
  },
});

export const kmsKeyLookup = dataSource('aws_kms_key', ({ key_id: given }, lookup) => {
  const id = keyIdOf(text(given), lookup);
  const own = lookup.all('aws_kms_key').find((key) => key.id === id);
  if (own) return { ...own.attributes, enabled: own.attributes.is_enabled ?? true, key_state: 'Enabled' };
  throw new NotFound(`NotFoundException: there is no key ${text(given)}.`, {
    id,
    arn: arn('kms', lookup, `key/${id}`),
  });
});
