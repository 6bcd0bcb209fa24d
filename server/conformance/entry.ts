import { type Facts, type ProviderName, sandboxProviders } from '../cloud';
import { UserError } from '../contract';

export type Entry = Pick<Facts, 'type' | 'kind'> & { provider: ProviderName };

export function parseEntry(name: string): Entry {
  const [, prefix, type = ''] = /^(?:(data|provider)\.)?([a-z0-9_]+)$/.exec(name) ?? [];
  const provider = sandboxProviders.find((candidate) => candidate === type.split('_')[0]);
  if (!provider) {
    throw new UserError(
      `"${name}" is not a type of ${sandboxProviders.join(', ')}. Write one like aws_sns_topic or data.aws_sns_topic.`,
    );
  }
  return { provider, type, kind: prefix === 'data' || prefix === 'provider' ? prefix : 'resource' };
}
