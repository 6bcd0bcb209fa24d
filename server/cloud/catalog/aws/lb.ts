import { resource } from '../../definition';
import { text } from '../../values';
import { holding, matching, protectedBy } from '../rules';
import { arn } from './account';
import { inSecurityGroup } from './security-group';
import { inSubnet } from './subnet';

const kinds: Record<string, string> = { network: 'net', gateway: 'gwy' };

export const lb = resource('aws_lb', {
  id: ({ name, load_balancer_type: kind }, context) =>
    arn(
      'elasticloadbalancing',
      context,
      `loadbalancer/${kinds[text(kind)] ?? 'app'}/${text(name)}/${context.dice.hex('id', 16)}`,
    ),
  defaultPrefix: 'tf-lb-',
  importIds: ({ arn: own }) => [text(own)],
  computed: ({ id, name }, { dice, scope, referenced }) => ({
    arn: text(id),
    arn_suffix: text(id).replace(/.*:loadbalancer\//, ''),
    dns_name: `${text(name)}-${dice.digits('host', 10)}.${scope}.elb.amazonaws.com`,
    zone_id: 'Z35SXDOTRQ7X7K',
    ip_address_type: 'ipv4',
    vpc_id: text(referenced('subnets')?.attributes.vpc_id),
  }),
  unique: { code: 'DuplicateLoadBalancerName', by: ['name'] },
  references: { subnets: inSubnet, security_groups: inSecurityGroup },
  protect: protectedBy('enable_deletion_protection', 'OperationNotPermitted'),
  contents: holding('open connections', 40, 6_000),
  validate: {
    name: matching(/^[a-z\d]([a-z\d-]{0,30}[a-z\d])?$/i, 'up to 32 letters, digits and inner hyphens'),
  },
});

export const lbListener = resource('aws_lb_listener', {
  id: ({ load_balancer_arn: balancer }, { dice }) =>
    `${text(balancer).replace(':loadbalancer/', ':listener/')}/${dice.hex('id', 16)}`,
  computed: ({ id }) => ({ arn: text(id), default_action: [{ order: 1 }] }),
  unique: { code: 'DuplicateListener', by: ['load_balancer_arn', 'port'] },
  references: {
    load_balancer_arn: { type: ['aws_lb', 'aws_alb'], missing: 'LoadBalancerNotFound', parent: true },
    'default_action.target_group_arn': { type: 'aws_lb_target_group', holds: 'ResourceInUse' },
  },
});
