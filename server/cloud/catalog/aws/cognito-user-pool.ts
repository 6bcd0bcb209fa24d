import { CloudError, resource } from '../../definition';
import { holding } from '../rules';
import { arnForm } from './forms';

export const cognitoUserPool = resource('aws_cognito_user_pool', {
  forms: {
    id: '{region}_{#9}',
    arn: arnForm('cognito-idp', 'userpool/{id}'),
    endpoint: 'cognito-idp.{region}.amazonaws.com/{id}',
  },
  protect({ deletion_protection: protection }) {
    if (protection !== 'ACTIVE') return;
    throw new CloudError('InvalidParameterException', 'deletion_protection is ACTIVE. Apply INACTIVE first.');
  },
  contents: holding('users and their passwords', 2_000, 400_000),
});
