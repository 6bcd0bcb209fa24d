export { bridged } from './bridge';
export { installAtomically } from './cache';
export { createEnvironment, findCondaClient } from './conda-route';
export { download } from './download';
export { ensureToolchain } from './ensure-toolchain';
export { fetchExtraProvider, hasExtraProvider, installedProviders, lockHashOf } from './extra-providers';
export { defaultJailLimits, inJail, type Launch, type Mount } from './jail';
export { mirrorIn, platform, programIn, providerBinaryIn } from './layout';
export { extraProviderPins, isRealProvider, olderProviderPins, type ProviderPin } from './pins';
export { findOnPath, outputOf } from './programs';
export {
  fetchingTypes,
  fileArgumentOf,
  offlineArgumentsOf,
  programStartingTypes,
  unrepeatableTypes,
  unrepeatableWords,
  waitingTypes,
} from './provider-traits';
export { cacheFolder } from './settings';
export * from './toolchain';
export { meetsConstraints, newestMeeting } from './version-constraint';
