import { CloudError, resource } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';
import { knownByArn } from './forms';

export const snsTopic = resource('aws_sns_topic', {
  forms: knownByArn('sns', '{name}'),
  check({ name, fifo_topic: isFifo, name_prefix: prefix }) {
    if (prefix || (isFifo === true) === text(name).endsWith('.fifo')) return;
    throw new CloudError('InvalidParameter', 'the name of a FIFO topic, and of no other, ends in .fifo.');
  },
  contents: holding('confirmed subscriptions', 2, 60),
});

export const kinesisStream = resource('aws_kinesis_stream', {
  forms: knownByArn('kinesis', 'stream/{name}'),
  unique: { code: 'ResourceInUseException' },
  contents: holding('unread records', 100_000, 9_000_000),
  stateOnly: ['enforce_consumer_deletion'],
});
