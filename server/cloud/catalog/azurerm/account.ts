import type { JsonObject } from '../../../contract';
import { text } from '../../values';

export const tenant = '7d1e4c52-9b3a-4f60-8a27-5c0de1ab9f34';

export function subscriptionOf(settings: JsonObject): string {
  return text(settings.subscription_id) || '3f2b8c1e-5a47-4d09-b6e3-91c7d0a4e852';
}

export function groupId(name: string, settings: JsonObject): string {
  return `/subscriptions/${subscriptionOf(settings)}/resourceGroups/${name}`;
}
