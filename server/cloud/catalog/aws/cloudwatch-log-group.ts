import { resource } from '../../definition';
import { holding } from '../rules';
import { arnForm } from './forms';

export const cloudwatchLogGroup = resource('aws_cloudwatch_log_group', {
  forms: { arn: arnForm('logs', 'log-group:{name}'), log_group_class: 'STANDARD' },
  unique: { code: 'ResourceAlreadyExistsException' },
  contents: holding('log events', 100_000, 20_000_000),
  stateOnly: ['skip_destroy'],
});
