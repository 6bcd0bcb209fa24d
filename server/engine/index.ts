export { planArgumentsOf, readArguments } from './arguments';
export { writeFiles } from './file-tree';
export { readFolder, writeFolder } from './folder';
export { inventory, type InventoryObject } from './inventory';
export { defaultLimits, describeLimit, formatBytes, type Limits } from './limits';
export { childrenOf, privateMemoryOf } from './process-usage';
export { typesInUse } from './run-terraform';
export { Scratch } from './scratch';
export {
  asPlayground,
  emptySnapshot,
  type Files,
  mergeEdits,
  parentsOf,
  recordSchema,
  sameContent,
  type Snapshot,
  type SnapshotRecord,
} from './snapshot';
export {
  parseJson,
  readState,
  type State,
  stateContent,
  type StateInstance,
  statePath,
  withStateContent,
} from './state';
export { stateWasEdited, vouchForStates } from './provenance';
export { causeOf } from './loss-causes';
export * from './types';
export { checkWorkspacePath, metadataFolder, pathProblem } from './workspace-path';
export { checkNames, nameClash } from './name-clash';
export { createEngine } from './engine';
export { type MeteredRun, RunMeter } from './door/run-meter';
export { parseCommand } from './parse-command';
export {
  packedFilesSchema,
  type PackedSnapshot,
  packedSnapshotSchema,
  packFiles,
  packSnapshot,
  unpackFiles,
  unpackSnapshot,
} from './door/packed';
export { expandedLine, inContext, plainPlan, sourcesOf } from './run-context';
export { skippingKnownSteps } from './reuse/known-steps';
export { runKey } from './reuse/run-key';
export { sharingPlans } from './reuse/shared-plans';
export {
  contextFor,
  contextOf,
  selectedWorkspace,
  surroundingsOf,
  withContext,
  withContextRecorded,
  withShell,
  workingFolder,
} from './stored-context';
export { possibleRoots, statesOf, workspacesOf } from './roots';
export { fetchAhead } from './own-code/fetch-ahead';
export { formatNotice } from './notices';
export type { ServedProvider } from './choose-pack';
export { packsServing, providersShown } from './served-providers';
export { withStateAdopted } from './record';
export { lockFile, outlinesMentioning, ownProvidersFile } from './configuration';
export { recordedModules } from './own-code/module-tree';
export { runAws } from './shell/aws';
export { valuesAmong } from './shell/variables';
export { savedBackend } from './backends/saved-backend';
export { quoted } from './shell-words';
export { defaultConcurrency } from './door/local-door';
export type { Door, RunEvent, RunRequest } from './door/messages';
export { parseQueueAddress } from './workers/address';
export { openQueueDoor, openWorkerDoor, startWorker } from './workers/entry';
export type { QueueOptions } from './workers/protocol';
export { openProviderStock } from './workers/provider-stock';
