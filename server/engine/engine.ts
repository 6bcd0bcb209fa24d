import { engineAt } from './door/client';
import { openLocalDoor } from './door/local-door';
import { defaultLimits } from './limits';
import type { Engine, EngineOptions } from './types';

/** An engine that runs Terraform from this process. */
export function createEngine(options: EngineOptions): Engine {
  const limits = { ...defaultLimits, ...options.limits };
  return engineAt(openLocalDoor(options, limits), { toolchain: options.toolchain, limits });
}
