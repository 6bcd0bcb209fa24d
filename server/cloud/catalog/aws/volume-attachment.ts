import { CloudError, resource } from '../../definition';
import { text } from '../../values';

export const volumeAttachment = resource('aws_volume_attachment', {
  id: (_, { dice }) => `vai-${dice.digits('id', 10)}`,
  nameFrom: 'device_name',
  importIds: (values) => [[values.device_name, values.volume_id, values.instance_id].map(text).join(':')],
  unique: { code: 'VolumeInUse', by: ['volume_id'] },
  references: {
    volume_id: { type: 'aws_ebs_volume', missing: 'InvalidVolume.NotFound', holds: 'VolumeInUse' },
    instance_id: { type: 'aws_instance', missing: 'InvalidInstanceID.NotFound', parent: true },
  },
  check(_, { referenced }) {
    const [volume, server] = ['volume_id', 'instance_id'].map((key) =>
      text(referenced(key)?.attributes.availability_zone),
    );
    if (volume === server || !volume || !server) return;
    throw new CloudError(
      'InvalidVolume.ZoneMismatch',
      `the volume is in ${volume}, but the instance is in ${server}.`,
    );
  },
  abandons: (values) => values.skip_destroy === true,
  stateOnly: ['force_detach', 'skip_destroy', 'stop_instance_before_detaching'],
});
