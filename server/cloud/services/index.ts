export { withCaller, withEmptyServices, withLockSigned, withRunsEnded } from './colleagues';
export { Desk, type Keeper, keptInMemory } from './desk';
export { echoUrl } from './echo';
export { locksIn } from './locks';
export { httpPlace, isRemotePlace, remotePlaces, versionsAt, withRemoteState } from './places';
export { registryPaths, withModule } from './registry';
export { bucketNamed, noServices, StorageFull, storedIn, withServices } from './storage';
export { sandboxKeys } from './sts';
