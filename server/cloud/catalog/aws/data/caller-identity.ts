import { dataSource } from '../../../definition';
import { account, arn } from '../account';

export const callerIdentityLookup = dataSource('aws_caller_identity', (_, lookup) => ({
  id: account,
  account_id: account,
  arn: arn('iam', lookup, 'user/learner'),
  user_id: 'AIDAPLANLABSANDBOX234',
}));
