// The part of a rehearsal that also runs in the browser, so that secrets can be replaced before they leave it.
export { formatPath } from '../address';
export { matchRoots } from '../fit';
export { toExactJson } from '../numbers';
export type { ConfigModule, ConfigResource } from '../plan-json';
export { constantOf } from '../source/expression';
export { childOf, isFlagged, keysOf, textsOf } from '../values';
export { code, listOf, shellWord, shorten } from '../words';
export { isRehearsed, isStateOrPlan } from './chosen-files';
export { type Original, readOriginal, type StateResource, stateResources, writeOriginal } from './original';
export { replaceSecrets, type WithoutSecrets } from './replace-secrets';
export { adjustmentsHeading, verdictOf } from './verdict';
