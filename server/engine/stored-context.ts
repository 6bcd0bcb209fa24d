import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { defaultContext, defaultWorkspace, isSameState, type RunContext, type StateRef } from '../contract';
import type { Files } from './files';
import type { Snapshot, SnapshotRecord } from './snapshot';
import { backendPlace, selectedWorkspaceFile } from './state-location';

// The run context is part of the snapshot, so it is rewound, exported and graded with the rest. The record
// holds the root and the values. The Terraform workspace is whichever Terraform has selected in that root.

const contextsKept = 50;

export function selectedWorkspace(files: Files, root: string): string {
  return files.get(path.posix.join(root, selectedWorkspaceFile))?.toString().trim() || defaultWorkspace;
}

/** A state, with the values that were last set for it. */
export function contextFor({ record }: Snapshot, { root, workspace }: StateRef): RunContext {
  const state = { root, workspace };
  return record.contexts?.find((kept) => isSameState(kept, state)) ?? { ...defaultContext, ...state };
}

export function contextOf(snapshot: Snapshot): RunContext {
  const root = snapshot.record.contexts?.[0]?.root ?? '';
  return contextFor(snapshot, { root, workspace: selectedWorkspace(snapshot.files, root) });
}

/** Leaves what `terraform workspace select -or-create` would: the selection, and a folder for the state. */
function select(files: Files, { root, workspace }: StateRef): Files {
  if (selectedWorkspace(files, root) === workspace) return files;
  const selected = new Map(files).set(path.posix.join(root, selectedWorkspaceFile), Buffer.from(workspace));
  const state = workspace === defaultWorkspace ? undefined : backendPlace(files, root, workspace);
  const folder = state && `${path.posix.dirname(state)}/`;
  if (folder && ![...files.keys()].some((name) => name.startsWith(folder)))
    selected.set(folder, Buffer.alloc(0));
  return selected;
}

function remember({ record }: Snapshot, context: RunContext): SnapshotRecord {
  const others = (record.contexts ?? []).filter((kept) => !isSameState(kept, context));
  if (others.length === 0 && isDeepStrictEqual(context, defaultContext)) {
    const { contexts: _contexts, ...rest } = record;
    return rest;
  }
  return { ...record, contexts: [context, ...others].slice(0, contextsKept) };
}

export function withContext(snapshot: Snapshot, context: RunContext): Snapshot {
  if (isDeepStrictEqual(contextOf(snapshot), context)) return snapshot;
  return { ...snapshot, files: select(snapshot.files, context), record: remember(snapshot, context) };
}

/** Puts the whole of the present context first in the record, for a copy that will lack `.terraform`. */
export function withContextRecorded(snapshot: Snapshot): Snapshot {
  return { ...snapshot, record: remember(snapshot, contextOf(snapshot)) };
}
