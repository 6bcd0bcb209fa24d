import { resource } from '../../definition';
import { differingFields } from '../../schema';
import { text, unknown, type Values } from '../../values';
import { arn, ec2Id } from './account';

const unversioned = ['name', 'name_prefix', 'description', 'default_version', 'update_default_version'];

export const launchTemplate = resource('aws_launch_template', ({ block }) => ({
  id: (_, { dice }) => ec2Id('lt', dice),
  computed({ id, latest_version: latest }, context) {
    const version = Number(latest) + 1;
    return {
      arn: arn('ec2', context, `launch-template/${text(id)}`),
      latest_version: version,
      default_version: version,
    };
  },
  unique: { code: 'InvalidLaunchTemplateName.AlreadyExistsException', by: ['name'] },
  stateOnly: ['update_default_version'],
  conflicts: [['default_version', 'update_default_version']],
  // A change makes a new version of the same template.
  plan(planned, { prior }): Values {
    const changed = prior ? differingFields(block, prior, planned) : [];
    if (changed.every((name) => unversioned.includes(name))) return {};
    return planned.update_default_version
      ? { latest_version: unknown, default_version: unknown }
      : { latest_version: unknown };
  },
}));
