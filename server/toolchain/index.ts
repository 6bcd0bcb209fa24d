export { createEnvironment, findCondaClient } from './conda-route';
export { ensureToolchain } from './ensure-toolchain';
export { defaultJailLimits, inJail, type Launch, type Mount } from './jail';
export { mirrorIn, programIn, providerBinaryIn } from './layout';
export { fileArgumentOf, programStartingTypes } from './provider-traits';
export { cacheFolder } from './settings';
export * from './toolchain';
