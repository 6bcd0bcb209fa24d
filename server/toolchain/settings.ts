import path from 'node:path';
import envPaths from 'env-paths';
import { UserError } from '../contract';

export function cacheFolder(): string {
  return path.resolve(process.env.PLANLAB_CACHE_DIR || envPaths('planlab', { suffix: '' }).cache);
}

function choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | 'auto' {
  const value = process.env[name] || 'auto';
  const chosen = (['auto', ...choices] as const).find((candidate) => candidate === value);
  if (!chosen) throw new UserError(`${name} is "${value}", but must be one of: auto, ${choices.join(', ')}.`);
  return chosen;
}

export function routeSetting(): 'auto' | 'conda' | 'releases' {
  return choice('PLANLAB_INSTALL_FROM', ['conda', 'releases']);
}

export function jailSetting(): 'auto' | 'off' {
  return choice('PLANLAB_JAIL', ['off']);
}
