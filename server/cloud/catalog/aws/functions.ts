import type { Json } from '../../../contract';
import { PlanError, type ProviderFunction } from '../../definition';

const arnParts = ['partition', 'service', 'region', 'account_id', 'resource'] as const;

export function parseArn(arn: string): Record<(typeof arnParts)[number], string> {
  const [start, partition = '', service = '', region = '', account = '', ...rest] = arn.split(':');
  if (start !== 'arn') throw new PlanError('arn: invalid prefix');
  if (rest.length === 0) throw new PlanError('arn: not enough sections');
  return { partition, service, region, account_id: account, resource: rest.join(':') };
}

function withoutRolePath(arn: string): Json {
  const { partition, service, region, account_id: account, resource } = parseArn(arn);
  if (service !== 'iam' || region !== '' || !resource.startsWith('role/')) {
    throw new PlanError(`"${arn}" is not the ARN of an IAM role.`);
  }
  return `arn:${partition}:iam::${account}:role/${resource.replace(/.*\//, '')}`;
}

export const functions: Record<string, ProviderFunction> = {
  arn_build: {
    parameters: [...arnParts],
    returns: 'string',
    call: (...parts) => ['arn', ...parts].join(':'),
  },
  arn_parse: {
    parameters: ['arn'],
    returns: ['object', Object.fromEntries(arnParts.map((part) => [part, 'string']))],
    call: parseArn,
  },
  trim_iam_role_path: { parameters: ['arn'], returns: 'string', call: withoutRolePath },
  user_agent: {
    parameters: ['product_name', 'product_version', 'comment'],
    returns: 'string',
    call: (name, version, comment) => `${name}${version && `/${version}`}${comment && ` (${comment})`}`,
  },
};
