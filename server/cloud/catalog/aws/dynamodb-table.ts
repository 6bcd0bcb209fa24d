import { resource } from '../../definition';
import { firstOf, readsAsBlank, text, unknown, type Values } from '../../values';
import { holding, isReduced, oneOf, protectedBy, type Condition } from '../rules';
import { identifiedBy, isCleared, sameAsUnset } from '../same-value';
import { arn } from './account';

const whenGiven: Condition = { when: 'it is set to a new value', test: ({ after }) => !readsAsBlank(after) };
const whenReduced: Condition = { when: 'it is reduced', test: isReduced };

export const dynamodbTable = resource('aws_dynamodb_table', ({ block }) => ({
  id: (values) => text(values.name),
  // Its id is only its name, which another region may use too.
  foundBy: ['arn'],
  computed: ({ name, stream_enabled: isStreaming }, context) => ({
    arn: arn('dynamodb', context, `table/${text(name)}`),
    stream_arn: isStreaming
      ? arn('dynamodb', context, `table/${text(name)}/stream/${context.now.replace('Z', '.000')}`)
      : '',
    point_in_time_recovery: [{ enabled: false }],
    ttl: [{ enabled: false }],
  }),
  unique: { code: 'ResourceInUseException' },
  protect: protectedBy('deletion_protection_enabled', 'ValidationException'),
  contents: holding('items', 20_000, 900_000),
  validate: { billing_mode: oneOf('PROVISIONED', 'PAY_PER_REQUEST'), 'attribute.type': oneOf('S', 'N', 'B') },
  // A stream is never changed, only closed or opened anew.
  plan: (planned, { prior }): Values =>
    prior &&
    ['stream_enabled', 'stream_view_type'].some((key) => (planned[key] || null) !== (prior[key] || null))
      ? { stream_arn: unknown }
      : {},
  clearedWhenUnset: [
    ...[
      'hash_key',
      'read_capacity',
      'write_capacity',
      'on_demand_throughput.max_read_request_units',
      'on_demand_throughput.max_write_request_units',
      'warm_throughput.read_units_per_second',
      'warm_throughput.write_units_per_second',
    ].map((key) => `global_secondary_index.${key}`),
    'replica.deletion_protection_enabled',
    'replica.kms_key_arn',
  ],
  suppress: {
    ...identifiedBy(block, 'local_secondary_index', ['name']),
    attribute: isCleared,
    'attribute.type': () => true,
    table_class: sameAsUnset('STANDARD'),
    'ttl.attribute_name': ({ next }) => firstOf(next.ttl).enabled !== true,
  },
  replacesWhen: {
    restore_backup_arn: whenGiven,
    restore_source_name: whenGiven,
    restore_source_table_arn: whenGiven,
    'warm_throughput.read_units_per_second': whenReduced,
    'warm_throughput.write_units_per_second': whenReduced,
  },
}));
