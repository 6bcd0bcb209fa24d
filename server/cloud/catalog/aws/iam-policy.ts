import { resource } from '../../definition';
import { text } from '../../values';
import { sameJson, validJson } from '../rules';
import { arn } from './account';

export const iamPolicy = resource('aws_iam_policy', {
  id: ({ name, path }, context) => arn('iam', context, `policy${text(path) || '/'}${text(name)}`),
  computed: ({ id }, { dice }) => ({ arn: text(id), policy_id: `ANPA${dice.characters('id', 17)}` }),
  unique: { code: 'EntityAlreadyExists', by: ['name'] },
  validate: { policy: validJson },
  suppress: { policy: sameJson },
});
