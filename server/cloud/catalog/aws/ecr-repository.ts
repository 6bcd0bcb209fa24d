import { resource } from '../../definition';
import { emptyUnlessForced, holding } from '../rules';
import { arnForm } from './forms';

export const ecrRepository = resource('aws_ecr_repository', {
  forms: {
    arn: arnForm('ecr', 'repository/{name}'),
    repository_url: '{account}.dkr.ecr.{region}.amazonaws.com/{name}',
  },
  unique: { code: 'RepositoryAlreadyExistsException' },
  protect: emptyUnlessForced('RepositoryNotEmptyException', 'force_delete'),
  contents: (values, dice) => (values.force_delete === true ? holding('images', 40, 900)(values, dice) : []),
  stateOnly: ['force_delete'],
});
