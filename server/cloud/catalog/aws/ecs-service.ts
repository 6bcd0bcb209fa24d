import { resource } from '../../definition';
import { text, unknown, type Value } from '../../values';
import { missingUnknownFlags, removesOnly } from '../same-value';
import { arn } from './account';
import { inSecurityGroup } from './security-group';
import { inSubnet } from './subnet';

function shortName(nameOrArn: Value | undefined): string {
  return text(nameOrArn).replace(/.*\//, '');
}

export const ecsService = resource('aws_ecs_service', {
  id: ({ cluster, name }, context) =>
    arn('ecs', context, `service/${shortName(cluster) || 'default'}/${text(name)}`),
  importIds: ({ cluster, name }) => [`${shortName(cluster)}/${text(name)}`],
  computed: ({ id, launch_type: launchType }, context) => ({
    arn: text(id),
    cluster: arn('ecs', context, 'cluster/default'),
    launch_type: 'EC2',
    platform_version: launchType === 'FARGATE' ? 'LATEST' : '',
    availability_zone_rebalancing: 'ENABLED',
    iam_role: '/aws-service-role/ecs.amazonaws.com/AWSServiceRoleForECS',
  }),
  unique: { code: 'InvalidParameterException' },
  references: {
    cluster: {
      type: 'aws_ecs_cluster',
      by: ['id', 'name'],
      missing: 'ClusterNotFoundException',
      holds: 'ClusterContainsServicesException',
    },
    'network_configuration.subnets': inSubnet,
    'network_configuration.security_groups': inSecurityGroup,
    'load_balancer.target_group_arn': { type: 'aws_lb_target_group', missing: 'InvalidParameterException' },
  },
  contents: ({ desired_count: count }) => (count ? [{ count: Number(count), what: 'running tasks' }] : []),
  stateOnly: ['force_delete', 'force_new_deployment', 'sigint_rollback', 'wait_for_steady_state'],
  suppress: {
    ...missingUnknownFlags('volume_configuration.managed_ebs_volume.encrypted'),
    deployment_controller: removesOnly({ type: 'ECS' }),
    triggers: ({ after, next }) => after === unknown || next.force_new_deployment !== true,
  },
});
