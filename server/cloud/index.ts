import type { Cloud } from '../contract';

export { attachSandbox, type AttachOptions, type Sandbox } from './attach';
export {
  definitionOf,
  isModelled,
  isSandboxType,
  modelledDataSources,
  modelledTypes,
  noSuchType,
  unknownTypeMessage,
} from './catalog';
export { changeKindOf } from './change-kind';
export { PlanError } from './definition';
export { Dice } from './dice';
export { basisOf, effectsIn, guessedArgument } from './effects';
export { madeUpValue } from './generic/sketched-values';
export { driftedAttributes, findObject, hideSensitive, objectId, plainAttributes } from './inspect';
export { mapOpenValues, type OpenType, typeLike } from './open-values';
export { applyCloudChange } from './outside-change';
export {
  asUnconfirmed,
  betaProvider,
  type BundledProvider,
  bundledProviders,
  findFacts,
  isNewest,
  type Pack,
  packOf,
  packsOf,
  packsWith,
  readOwnProviders,
  readPacks,
  type SchemaOnlyProvider,
  schemaOnlyProviders,
  sourceOf,
  withAdditions,
  withLaterReleases,
  writePacks,
} from './packs';
export { planChange } from './planner';
export { withOpenBlocks } from './protocol/open-blocks';
export { decodeValues, encodeValues } from './protocol/wire';
export { adoptObject } from './rehearsed/adopt';
export { resolveUnknowns } from './resolve-unknowns';
export {
  type Attribute,
  type Block,
  type ChangeKind,
  equivalent,
  factKinds,
  fieldTypes,
  type Facts,
  type Forcing,
  type NestedBlock,
  type ProviderName,
  sandboxProviders,
  type ValueType,
  zeroOf,
} from './schema';
export * from './services';
export { holds, selectObjects } from './select';
export { aliveAfter, lastRun } from './timeline';
export {
  filterEntries,
  isBlank,
  isValues,
  listOf,
  mapOf,
  mapValues,
  type Path,
  text,
  unknown,
  type Value,
  type Values,
} from './values';

export function emptyCloud(seed: string): Cloud {
  return { seed, serial: 0, objects: [], destroyed: [], failures: [] };
}
