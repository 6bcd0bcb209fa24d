import { contains, findOverlap, validCidr } from '../../cidr';
import { CloudError, resource, type Reference } from '../../definition';
import { Dice } from '../../dice';
import { describe } from '../../references';
import { text, unknown } from '../../values';
import { zoneFor, zonesOf } from './availability-zone';
import { account, arn, ec2Id } from './account';
import { checkRangeSize, defaultVpcId, inVpc } from './vpc';

export const inSubnet: Reference = {
  type: 'aws_subnet',
  missing: 'InvalidSubnetID.NotFound',
  holds: 'DependencyViolation',
};

export const subnet = resource('aws_subnet', {
  id: (_, { dice }) => ec2Id('subnet', dice),
  computed(values, context) {
    const zone = zoneFor(values.availability_zone || values.availability_zone_id, context);
    return {
      arn: arn('ec2', context, `subnet/${text(values.id)}`),
      owner_id: account,
      availability_zone: text(zone.name),
      availability_zone_id: text(zone.zone_id),
      private_dns_hostname_type_on_launch: 'ip-name',
    };
  },
  references: { vpc_id: inVpc },
  check({ cidr_block: cidr, vpc_id: vpcId, ipv6_native: isIpv6Only }, { all, referenced }) {
    if (isIpv6Only) return;
    checkRangeSize(cidr, 'InvalidSubnet.Range');
    const outer = referenced('vpc_id')?.attributes.cidr_block;
    const added = all('aws_vpc_ipv4_cidr_block_association')
      .filter(({ attributes }) => attributes.vpc_id === vpcId)
      .map(({ attributes }) => attributes.cidr_block);
    if (outer && ![outer, ...added].some((range) => contains(range, cidr))) {
      throw new CloudError(
        'InvalidSubnet.Range',
        `${text(cidr)} is outside the VPC's range, ${text(outer)}.`,
      );
    }
    const neighbours = all('aws_subnet').filter(({ attributes }) => attributes.vpc_id === vpcId);
    const rival = findOverlap(neighbours, 'cidr_block', cidr);
    if (rival) {
      const taken = text(rival.attributes.cidr_block);
      throw new CloudError(
        'InvalidSubnet.Conflict',
        `${text(cidr)} overlaps ${taken}, the range of ${describe(rival)}.`,
      );
    }
  },
  validate: { cidr_block: validCidr },
  conflicts: [['availability_zone', 'availability_zone_id']],
  builtIn: (region) =>
    zonesOf(region).map((zone, index) => ({
      id: ec2Id('subnet', new Dice(text(zone.name))),
      region,
      vpc_id: defaultVpcId(region),
      cidr_block: `172.31.${index * 16}.0/20`,
      availability_zone: text(zone.name),
      availability_zone_id: text(zone.zone_id),
      default_for_az: true,
      map_public_ip_on_launch: true,
      owner_id: account,
    })),
  replacesWhen: {
    ipv6_cidr_block: {
      when: 'assign_ipv6_address_on_creation was true',
      test: ({ after, prior }) => after !== unknown && prior.assign_ipv6_address_on_creation === true,
    },
  },
});
