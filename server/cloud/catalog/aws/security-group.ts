import { resource, type Reference } from '../../definition';
import { filterEntries, listOf, mapOf, text, unknown, type Value } from '../../values';
import { account, arn, ec2Id } from './account';
import { defaultVpcId, inVpc } from './vpc';

export const inSecurityGroup: Reference = {
  // A VPC's default group is no object of its own here.
  type: ['aws_security_group', 'aws_default_security_group', 'aws_vpc'],
  byType: { aws_vpc: ['default_security_group_id'] },
  missing: 'InvalidGroup.NotFound',
  holds: 'DependencyViolation',
};

const protocolNames: Record<string, string> = { all: '-1', 1: 'icmp', 6: 'tcp', 17: 'udp' };
const emptyRule = {
  cidr_blocks: [],
  ipv6_cidr_blocks: [],
  prefix_list_ids: [],
  security_groups: [],
  self: false,
  description: '',
};

function normalizeRules(rules: Value): Value {
  return listOf(rules).map((rule) => {
    if (rule === unknown) return rule;
    const written = mapOf(rule).protocol;
    const protocol = text(written).toLowerCase();
    return {
      ...emptyRule,
      ...filterEntries(mapOf(rule), (_, value) => value !== null),
      protocol: written === unknown ? unknown : (protocolNames[protocol] ?? protocol),
    };
  });
}

export const securityGroup = resource('aws_security_group', {
  id: (_, { dice }) => ec2Id('sg', dice),
  computed: (values, context) => ({
    arn: arn('ec2', context, `security-group/${text(values.id)}`),
    owner_id: account,
    vpc_id: defaultVpcId(context.scope),
  }),
  unique: { code: 'InvalidGroup.Duplicate', by: ['name', 'vpc_id'] },
  references: {
    vpc_id: inVpc,
    'ingress.security_groups': inSecurityGroup,
    'egress.security_groups': inSecurityGroup,
  },
  normalize: { ingress: normalizeRules, egress: normalizeRules },
  stateOnly: ['revoke_rules_on_delete'],
});
