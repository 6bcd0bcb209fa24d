import type { Lookup } from '../../definition';
import type { Dice } from '../../dice';
import { text } from '../../values';

export const account = '123456789012';
export const defaultRegion = 'us-east-1';

/** The object's own region, or for a global one, its provider's. */
export function regionIn({ scope, settings }: Pick<Lookup, 'scope' | 'settings'>): string {
  return scope ?? (text(settings.region) || defaultRegion);
}

export function arn(service: string, { scope }: Pick<Lookup, 'scope'>, path: string): string {
  return `arn:aws:${service}:${scope ?? ''}:${account}:${path}`;
}

export function ec2Id(prefix: string, dice: Dice): string {
  return `${prefix}-0${dice.hex(prefix, 16)}`;
}
