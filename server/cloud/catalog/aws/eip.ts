import { resource } from '../../definition';
import { arnForm } from './forms';

export const eip = resource('aws_eip', {
  forms: {
    allocation_id: '{id}',
    arn: arnForm('ec2', 'elastic-ip/{id}'),
    domain: 'vpc',
    public_ipv4_pool: 'amazon',
  },
  computed(_, { dice, scope }) {
    const address = dice.publicIp('address');
    return {
      public_ip: address,
      public_dns: `ec2-${address.replaceAll('.', '-')}.${scope}.compute.amazonaws.com`,
    };
  },
  references: { instance: { type: 'aws_instance', missing: 'InvalidInstanceID.NotFound' } },
  contents: () => [{ count: 1, what: 'public address that others may have allowed' }],
});
