import { PlanError, resource } from '../../definition';
import { text } from '../../values';
import { holding, sameJson, validJson } from '../rules';
import { account, arn } from './account';

export const sqsQueue = resource('aws_sqs_queue', {
  id: ({ name }, { scope }) => `https://sqs.${scope}.amazonaws.com/${account}/${text(name)}`,
  computed: ({ id, name, fifo_queue: isFifo, kms_master_key_id: key }, context) => ({
    arn: arn('sqs', context, text(name)),
    url: text(id),
    kms_data_key_reuse_period_seconds: 300,
    sqs_managed_sse_enabled: !key,
    deduplication_scope: isFifo ? 'queue' : '',
    fifo_throughput_limit: isFifo ? 'perQueue' : '',
  }),
  unique: { code: 'QueueNameExists' },
  contents: holding('queued messages', 300, 9_000),
  validate: { policy: validJson, redrive_policy: validJson, redrive_allow_policy: validJson },
  suppress: {
    kms_data_key_reuse_period_seconds: ({ next }) => !next.kms_master_key_id,
    policy: sameJson,
    redrive_policy: sameJson,
    redrive_allow_policy: sameJson,
  },
  plan({ name, fifo_queue: isFifo }, { prior }) {
    if (
      !prior &&
      typeof name === 'string' &&
      typeof isFifo === 'boolean' &&
      name.endsWith('.fifo') !== isFifo
    ) {
      throw new PlanError(
        `invalid queue name: ${name}. A name ends in .fifo exactly when fifo_queue is true.`,
      );
    }
    return {};
  },
});
