import type { Json } from '../../../contract';
import { parseCidr, validCidr } from '../../cidr';
import { CloudError, resource, type Reference } from '../../definition';
import { Dice } from '../../dice';
import { text } from '../../values';
import { oneOf } from '../rules';
import { account, arn, ec2Id } from './account';

export const inVpc: Reference = {
  type: 'aws_vpc',
  missing: 'InvalidVpcID.NotFound',
  holds: 'DependencyViolation',
};

export function defaultVpcId(region: Json | undefined): string {
  return ec2Id('vpc', new Dice(text(region)));
}

export function checkRangeSize(cidr: Json | undefined, code: string): void {
  const range = parseCidr(cidr);
  if (!range) throw new CloudError('MissingParameter', 'cidr_block is required.');
  if (range.prefix < 16 || range.prefix > 28) {
    throw new CloudError(code, `${text(cidr)} is not between a /16 and a /28 in size.`);
  }
}

export const vpc = resource('aws_vpc', {
  id: (_, { dice }) => ec2Id('vpc', dice),
  computed: ({ id, ipv4_netmask_length: length, ...values }, { dice, scope }) => ({
    ipv6_cidr_block:
      values.assign_generated_ipv6_cidr_block || values.ipv6_ipam_pool_id
        ? `2001:db8:${dice.hex('ipv6', 4)}:1a00::/56`
        : '',
    arn: arn('ec2', { scope }, `vpc/${text(id)}`),
    owner_id: account,
    cidr_block: length || values.ipv4_ipam_pool_id ? `10.128.0.0/${text(length || 16)}` : '',
    default_network_acl_id: ec2Id('acl', dice),
    default_route_table_id: ec2Id('rtb', dice),
    main_route_table_id: ec2Id('rtb', dice),
    default_security_group_id: ec2Id('sg', dice),
    dhcp_options_id: ec2Id('dopt', dice),
  }),
  check: (values) => checkRangeSize(values.cidr_block, 'InvalidVpc.Range'),
  validate: { cidr_block: validCidr, instance_tenancy: oneOf('default', 'dedicated') },
  replacesWhen: {
    instance_tenancy: {
      when: 'the change is any other than from dedicated to default',
      test: ({ before, after }) => before !== 'dedicated' || after !== 'default',
    },
  },
  builtIn: (region) => [
    { id: defaultVpcId(region), region, cidr_block: '172.31.0.0/16', default: true, owner_id: account },
  ],
});
