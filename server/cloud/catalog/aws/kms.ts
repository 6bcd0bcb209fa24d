import type { Json, JsonObject } from '../../../contract';
import { resource, type Context } from '../../definition';
import { Dice } from '../../dice';
import { text } from '../../values';
import { holding, matching } from '../rules';
import { arn } from './account';
import { arnForm } from './forms';

/** RDS accepts an alias for a key, and reads the key's own ARN back. A configuration that names the alias never settles. */
export function keyReadBack(given: Json | undefined, context: Context): JsonObject {
  const [alias] = /alias\/.+/.exec(text(given)) ?? [];
  if (!alias) return {};
  const target = context.all('aws_kms_alias').find(({ id }) => id === alias)?.attributes.target_key_arn;
  return { kms_key_id: target ?? arn('kms', context, `key/${new Dice(alias).uuid('key')}`) };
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
