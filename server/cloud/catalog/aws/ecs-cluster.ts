import { resource } from '../../definition';
import { text } from '../../values';
import { holding, matching } from '../rules';
import { arn } from './account';

export const ecsCluster = resource('aws_ecs_cluster', {
  id: ({ name }, context) => arn('ecs', context, `cluster/${text(name)}`),
  importIds: (values) => [text(values.name)],
  computed: ({ id }) => ({ arn: text(id), setting: [{ name: 'containerInsights', value: 'disabled' }] }),
  contents: holding('running tasks', 6, 40),
  validate: { name: matching(/^[\w-]{1,255}$/, 'letters, digits, hyphens and underscores') },
});
