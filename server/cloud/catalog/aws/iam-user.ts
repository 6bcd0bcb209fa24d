import { resource } from '../../definition';
import { text } from '../../values';
import { emptyUnlessForced } from '../rules';
import { arn } from './account';

export const iamUser = resource('aws_iam_user', {
  id: (values) => text(values.name),
  computed: (_, { dice }) => ({ unique_id: `AIDA${dice.characters('id', 17)}` }),
  // A user is renamed in place, and its id follows.
  derived: ({ name, path }, context) => ({
    id: text(name),
    arn: arn('iam', context, `user${text(path)}${text(name)}`),
  }),
  unique: { code: 'EntityAlreadyExists', by: ['name'] },
  protect: emptyUnlessForced('DeleteConflict'),
  stateOnly: ['force_destroy'],
});
