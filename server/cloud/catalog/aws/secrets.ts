import { CloudError, resource } from '../../definition';
import { text, unknown, type Values } from '../../values';
import { holding, whenGoing } from '../rules';
import { arn } from './account';
import { knownByArn } from './forms';

export const secretsmanagerSecret = resource('aws_secretsmanager_secret', {
  forms: knownByArn('secretsmanager', 'secret:{name}-{#6}'),
  unique: { code: 'ResourceExistsException', by: ['name'] },
  // A deleted secret keeps its name through its recovery window, which is 30 days unless it is set.
  check({ name }, { destroyed }) {
    const last = destroyed('aws_secretsmanager_secret').findLast((secret) => secret.name === name);
    if (!last || last.attributes.recovery_window_in_days === 0) return;
    throw new CloudError(
      'InvalidRequestException',
      `a secret named ${text(name)} is scheduled for deletion. Choose another name.`,
    );
  },
  contents: holding('stored versions', 2, 12),
  stateOnly: ['force_overwrite_replica_secret', 'recovery_window_in_days'],
});

export const ssmParameter = resource('aws_ssm_parameter', {
  computed: ({ name, version }, context) => ({
    arn: arn('ssm', context, `parameter/${text(name).replace(/^\//, '')}`),
    version: Number(version) + 1,
    tier: 'Standard',
    data_type: 'text',
    key_id: '',
  }),
  check({ name, overwrite }, { all }) {
    if (overwrite === true || all('aws_ssm_parameter').every((other) => other.name !== name)) return;
    throw new CloudError(
      'ParameterAlreadyExists',
      `${text(name)} exists. Import it, or set overwrite = true.`,
    );
  },
  contents: holding('earlier values', 1, 20),
  plan: (planned, { prior }): Values => (prior && planned.value !== prior.value ? { version: unknown } : {}),
  replacesWhen: { tier: whenGoing('Advanced', 'Standard') },
  stateOnly: ['overwrite', 'value_wo_version'],
});
