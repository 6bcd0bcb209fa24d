import path from 'node:path';
import { MODULE_MANIFEST } from '../../plan';
import { evaluatingCommands, isOn, readArguments } from '../arguments';
import { originInJail } from '../backends/open-services';
import type { Files } from '../files';
import type { LoanedFiles } from '../loaned-files';
import type { Snapshot } from '../snapshot';
import type { Invocation } from '../types';
import { type BroughtModules, unpackModules } from './brought';
import { moduleFolders, type ModuleTree, recordedModules } from './module-tree';
import { findStandIns } from './outside-world';
import { findUnmetPins } from './pins';
import { emptyState } from './remote-outputs';
import { type SupplyOptions, supplyProviders, supplyRoot, withModules } from './supplies';

export interface Prepared {
  /** The workspace, with any modules that have just been installed. */
  files: Files;
  /** Planlab has installed the modules, so Terraform must not try to download them. */
  suppliedModules: boolean;
  /** Why the command cannot work. */
  problems: string[];
  /** Whether a stand-in asks the sandbox's services. */
  needsServices?: boolean;
}

type Settings = Omit<SupplyOptions, 'afresh'>;

export function installs({ args }: Invocation): boolean {
  return ['init', 'get'].includes(readArguments(args).subcommand);
}

const foldersOf = (files: Files): string[] => [
  ...new Set([...files.keys()].map((name) => path.posix.dirname(name))),
];

/** Gathers what an `init` or a `get` cannot reach from the jail. A lab gets providers, but no modules. */
export async function gatherSupplies(
  { files, cloud }: Snapshot,
  { chdir: root = '', args }: Invocation,
  settings: Settings,
): Promise<ModuleTree | undefined> {
  const parsed = readArguments(args);
  const options = { ...settings, afresh: isOn(parsed, 'upgrade') || isOn(parsed, 'update') };
  if (!cloud.playground) {
    const problems = await supplyProviders(files, foldersOf(files), options);
    return { records: [], packages: new Map(), hasRemote: false, problems };
  }
  // Terraform installs from the sandbox's registry by itself.
  return cloud.services?.modules.length ? undefined : supplyRoot(files, root, options);
}

/** On a worker: what the server gathered, and whether the providers for it are on this machine too. */
async function receiveSupplies(
  { files: start, cloud }: Snapshot,
  { chdir: root = '' }: Invocation,
  brought: BroughtModules,
  settings: Settings,
): Promise<ModuleTree> {
  const tree = unpackModules(brought);
  if (tree.problems.length > 0) return tree;
  const files = withModules(start, tree);
  const folders = cloud.playground ? moduleFolders(root, tree.records) : foldersOf(files);
  const problems = await supplyProviders(files, folders, {
    ...settings,
    afresh: false,
    fetching: 'on-worker',
  });
  return { ...tree, problems };
}

/** Brings what `init` cannot reach from the jail and, for a user's own code, sets aside pins that cannot be met. */
export async function prepareWorkspace(
  snapshot: Snapshot,
  invocation: Invocation,
  loans: LoanedFiles,
  { brought, ...options }: Settings & { brought?: BroughtModules },
): Promise<Prepared> {
  const { files: start, cloud } = snapshot;
  const { chdir: root = '', args } = invocation;
  const parsed = readArguments(args);
  let tree: ModuleTree | undefined;
  if (brought) tree = await receiveSupplies(snapshot, invocation, brought, options);
  else if (installs(invocation)) tree = await gatherSupplies(snapshot, invocation, options);
  if (!cloud.playground || parsed.subcommand === 'fmt')
    return { files: start, suppliedModules: false, problems: tree?.problems ?? [] };

  const files = tree ? withModules(start, tree) : start;
  if (tree?.hasRemote) {
    for (const [folder, content] of tree.packages) loans.install(folder, content);
    const manifest = path.posix.join(root, MODULE_MANIFEST);
    const content = Buffer.from(JSON.stringify({ Modules: tree.records }));
    loans.install(manifest, new Map([[manifest, content]]));
    // This very `init` must serve the providers that the new modules ask for.
    files.set(manifest, content);
  }
  const folders = moduleFolders(root, tree?.records ?? recordedModules(files, root));
  const pins = await findUnmetPins(files, folders, options.toolchain);
  for (const [folder, override] of pins.overrides) loans.override(folder, 'pins', override);
  loans.swapLock(root, pins.lockIsUnmet);
  if (parsed.subcommand === 'init' && pins.notes.length > 0) {
    options.say(
      `Some pinned versions cannot be had here, so Planlab uses ${pins.notes.join(', ')}. Your files stay as they are.`,
    );
  }
  const prepared = { files, suppliedModules: tree?.hasRemote ?? false, problems: tree?.problems ?? [] };
  if (!evaluatingCommands.includes(parsed.subcommand)) return prepared;

  const origin = options.toolchain.jail.available ? originInJail : undefined;
  const { overrides, notices, needsServices } = await findStandIns(files, folders, cloud, origin);
  for (const [folder, override] of overrides) {
    loans.override(folder, 'offline', override);
    if (override.includes(emptyState.name)) loans.lend(folder, emptyState.name, emptyState.text);
  }
  for (const notice of notices) options.say(notice);
  return { ...prepared, needsServices };
}
