import { CloudError, resource } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';
import { zoneFor } from './availability-zone';
import { arn, ec2Id } from './account';

export const ebsVolume = resource('aws_ebs_volume', {
  id: (_, { dice }) => ec2Id('vol', dice),
  computed: ({ id, type }, context) => ({
    arn: arn('ec2', context, `volume/${text(id)}`),
    create_time: context.now,
    size: 8,
    type: 'gp2',
    iops: type === 'gp3' ? 3000 : 100,
    throughput: type === 'gp3' ? 125 : 0,
  }),
  check: (values, context) => void zoneFor(values.availability_zone, context),
  checkUpdate({ size }, before) {
    if (Number(size) >= Number(before.size)) return;
    throw new CloudError(
      'InvalidParameterValue',
      `a volume cannot shrink, and this one has ${text(before.size)} GiB.`,
    );
  },
  contents: holding('files', 10_000, 400_000),
  stateOnly: ['final_snapshot'],
});
