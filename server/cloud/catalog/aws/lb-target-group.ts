import { resource } from '../../definition';
import { text } from '../../values';
import { holding, matching, sameIgnoringCase } from '../rules';
import { missingUnknownFlags } from '../same-value';
import { arn } from './account';

export const lbTargetGroup = resource('aws_lb_target_group', {
  id: ({ name }, context) =>
    arn('elasticloadbalancing', context, `targetgroup/${text(name)}/${context.dice.hex('id', 16)}`),
  defaultPrefix: 'tf-',
  computed: ({ id, protocol }) => ({
    arn: text(id),
    arn_suffix: text(id).replace(/.*:/, ''),
    ip_address_type: 'ipv4',
    load_balancing_algorithm_type: 'round_robin',
    load_balancing_anomaly_mitigation: 'off',
    load_balancing_cross_zone_enabled: 'use_load_balancer_configuration',
    protocol_version: text(protocol).startsWith('HTTP') ? 'HTTP1' : '',
    health_check: [{ matcher: '200', path: '/', timeout: 5 }],
  }),
  unique: { code: 'DuplicateTargetGroupName', by: ['name'] },
  references: { vpc_id: { type: 'aws_vpc', missing: 'ValidationError' } },
  contents: holding('registered targets', 2, 8),
  validate: {
    name: matching(/^[a-z\d]([a-z\d-]{0,30}[a-z\d])?$/i, 'up to 32 letters, digits and inner hyphens'),
    name_prefix: matching(/^[a-z\d][a-z\d-]{0,5}$/i, 'up to 6 letters, digits and hyphens'),
  },
  suppress: {
    ...missingUnknownFlags('health_check.enabled', 'stickiness.enabled'),
    protocol_version: sameIgnoringCase,
  },
});
