import { resource } from '../../definition';
import { text } from '../../values';
import { sameJson, validJson } from '../rules';
import { isCleared } from '../same-value';
import { arn } from './account';

export const iamRole = resource('aws_iam_role', {
  id: (values) => text(values.name),
  computed: ({ name, path }, context) => ({
    arn: arn('iam', context, `role${text(path)}${text(name)}`),
    create_date: context.now,
    unique_id: `AROA${context.dice.characters('id', 17)}`,
  }),
  unique: { code: 'EntityAlreadyExists' },
  stateOnly: ['force_detach_policies'],
  validate: { assume_role_policy: validJson },
  suppress: {
    'inline_policy.name': isCleared,
    'inline_policy.policy': sameJson,
    assume_role_policy: sameJson,
  },
});
