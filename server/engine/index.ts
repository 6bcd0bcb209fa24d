export { readFolder, writeFolder } from './folder';
export { inventory, type InventoryObject } from './inventory';
export { defaultLimits, type Limits } from './limits';
export {
  emptySnapshot,
  type Files,
  mergeEdits,
  recordSchema,
  type Snapshot,
  type SnapshotRecord,
} from './snapshot';
export { readState, type State, type StateInstance } from './state';
export { stateWasEdited } from './provenance';
export { causeOf } from './loss-causes';
export * from './types';
export { checkWorkspacePath, metadataFolder, pathProblem } from './workspace-path';
export { checkNames, nameClash } from './name-clash';
export { createEngine } from './engine';
export { parseCommand } from './parse-command';
export {
  packedFilesSchema,
  packedSnapshotSchema,
  packFiles,
  packSnapshot,
  unpackFiles,
  unpackSnapshot,
} from './door/packed';
