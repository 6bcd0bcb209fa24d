import { resource } from '../../definition';
import { arnForm } from './forms';
import { inSecurityGroup } from './security-group';
import { inSubnet } from './subnet';

const functionArn = arnForm('lambda', 'function:{name}');
const invocations = `arn:aws:apigateway:{region}:lambda:path/2015-03-31/functions/${functionArn}`;

export const lambdaFunction = resource('aws_lambda_function', {
  forms: {
    arn: functionArn,
    qualified_arn: `${functionArn}:{version}`,
    invoke_arn: `${invocations}/invocations`,
    qualified_invoke_arn: `${invocations}:{version}/invocations`,
    version: '1',
    architectures: 'x86_64',
    signing_job_arn: '',
    signing_profile_version_arn: '',
  },
  unique: { code: 'ResourceConflictException' },
  references: { 'vpc_config.subnet_ids': inSubnet, 'vpc_config.security_group_ids': inSecurityGroup },
  stateOnly: ['filename', 'publish', 's3_bucket', 's3_key', 's3_object_version', 'skip_destroy'],
});
