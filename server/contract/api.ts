import type { UserErrorKind } from './user-error';

/** The body of every response whose status is 400 or above. */
export interface ErrorBody {
  error: { kind: UserErrorKind | 'too-large' | 'disk-full' | 'fault'; message: string };
}

export interface StatusView {
  version: string;
  mode: 'solo' | 'workshop';
  engine: { name: 'terraform' | 'tofu'; version: string };
  jail: { available: true } | { available: false; reason: string; remedy: string };
}
